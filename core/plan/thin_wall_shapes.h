#pragma once

#include "core/plan/plan.h"

namespace oddfloor {

struct WallInks {
    Colour wall;
    Colour door;
    Colour window;
};

/// The thin walls of rooms, with their windows, and their doors as leaves that swing into the room.
void addThinWalls(Shapes& shapes, const Storey& storey, WallInks inks);

}  // namespace oddfloor
