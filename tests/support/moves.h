#pragma once

#include "core/nav/movement.h"

namespace oddfloor::test {

/// Empty if one step does not lead there.
inline std::optional<Move> moveBetween(const Movement& movement, Location from, Location to) {
    std::optional<Move> found;
    movement.forEachMove(from, [&](const Move& move) {
        if (move.to == to) found = move;
    });
    return found;
}

}  // namespace oddfloor::test
