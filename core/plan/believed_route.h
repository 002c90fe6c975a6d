#pragma once

#include "core/nav/level_index.h"
#include "core/plan/guides.h"

namespace oddfloor {

/// The played route as a player would map it who noticed no jump: each step goes on from the last.
struct BelievedRoute {
    struct Room {
        int storey;
        Rect tiles;
        std::string id;
        bool operator==(const Room&) const = default;
    };

    std::vector<Stretch> stretches;
    /// The rooms on the way that seem to lie elsewhere than they do, each with the storey that it seems to be on.
    std::vector<Room> rooms;
};

BelievedRoute believedRouteOf(const LevelIndex& index);

inline constexpr Colour kBelievedInk = Colour::fromHex(0xe8590c);

}  // namespace oddfloor
