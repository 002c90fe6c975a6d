#pragma once

#include "core/generate/methods/building/frame.h"

namespace oddfloor {

/// Takes the places of the stairwells, the lifts and the way from the entrance out of the frame's rows. One stairwell
/// stands in the middle, and several as far apart as the corridors go. The lifts stand in the middle.
Result<void> reserveCirculation(Frame& frame, const Demand& demand, const PreparedRules& prepared);

/// In the wall to the corridor, where it leaves the stairs or the car their space.
Door doorOfShaft(const Row& bay, ConnectorKind kind, const Frame& frame, const LevelRules& rules);

/// As near to `offset` in the row as there is corridor, and `width` tiles wide if it can be. Its tiles are empty if no
/// corridor lies before the row.
Door doorIn(const Row& row, int offset, int width, const Frame& frame);

}  // namespace oddfloor
