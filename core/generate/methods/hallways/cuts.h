#pragma once

#include "core/base/random.h"
#include "core/generate/corridors/zones.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

/// An outline that has been cut into hallways and rooms.
struct Cuts {
    /// Open in the hallways, and closed elsewhere.
    Zones zones;
    /// In tiles, with their walls. Two that were split from one share the wall between them.
    std::vector<Rect> rooms;
};

/// The cells that it takes to hold the smallest room with its walls.
int cellsForARoom(const HallwayRules& rules);
/// The outline must have space for one cut.
Cuts cutOutline(Size outline, const HallwayRules& rules, Random& random);

/// Makes those cells hallway, with a lane to the other hallways if they touch none. A room in the way shrinks or goes.
void clearForHallway(Cuts& cuts, Rect cells);

}  // namespace oddfloor
