#pragma once

#include "core/generate/methods/hallways/cuts.h"

namespace oddfloor {

/// A door of one of the rooms that an outline was cut into.
struct Doorway {
    static constexpr int kToHallway = -1;

    Door door;
    /// The index of the room beyond it.
    int beyond = kToHallway;
};

/// For each room, its doors as they face out of it. A room opens to a hallway if one runs beside it, and else into a
/// room that is nearer to one.
std::vector<std::vector<Doorway>> openDoorways(const Cuts& cuts, Chance secondDoors, StreamKey key);

}  // namespace oddfloor
