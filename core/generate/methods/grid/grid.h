#pragma once

#include "core/generate/layout/method.h"

// The Grid Method: a checkerboard of equal squares, on which rooms and corridor space alternate.
namespace oddfloor {

Result<void> narrowToGrid(const LevelRules& rules, const RoomTemplate& room, std::vector<CellPlacement>& placements);
Problems checkGrid(const PreparedRules& prepared);

extern const LayoutMethod kGridMethod;

}  // namespace oddfloor
