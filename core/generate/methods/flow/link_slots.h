#pragma once

#include "core/base/random.h"
#include "core/generate/methods/flow/ports.h"

namespace oddfloor {

/// What a link asks of the door slot at one of its ends.
struct LinkEndNeed {
    std::string_view type{};
    /// The player first enters the room by it.
    bool isWayIn = false;
};

/// Doors for a room's links, which are in clockwise order, such that all marks are heeded. The first link has the door
/// `entry`. Empty if there are none.
std::vector<int> drawMarkedDoors(const RoomOption& option, std::span<const LinkEndNeed> needs, int entry,
                                 Random& random);

}  // namespace oddfloor
