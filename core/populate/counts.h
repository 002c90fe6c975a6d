#pragma once

#include <algorithm>
#include <optional>

#include "core/base/random.h"

namespace oddfloor {

/// How many of the available places to fill; nothing if they are fewer than the least wanted.
inline std::optional<int> drawCount(Range wanted, size_t places, StreamKey key) {
    const auto available = static_cast<int>(places);
    if (available < wanted.least) return {};
    return Random(key / "count").in({wanted.least, std::min(wanted.most, available)});
}

}  // namespace oddfloor
