#pragma once

#include <algorithm>
#include <optional>

#include "core/base/random.h"

namespace oddfloor {

/// How many of the available places to fill; nothing if they are fewer than the least wanted.
inline std::optional<int> drawCount(Range wanted, size_t places, StreamKey key) {
    const auto available = static_cast<int>(places);
    if (available < wanted.least) return {};
    // The seed picks how far up the range to go, so a range that rises never gives it fewer.
    const Chance share{Random(key / "count").below(Chance::kCertain)};
    return wanted.least + static_cast<int>(share.of(std::min(wanted.most, available) - wanted.least + 1));
}

}  // namespace oddfloor
