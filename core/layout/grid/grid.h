#pragma once

#include "core/layout/method.h"

// The Grid Method: a checkerboard of equal squares, on which rooms and corridor space alternate.
namespace oddfloor {

Result<void> narrowToGrid(const LevelRules& rules, const RoomTemplate& room, std::vector<Placement>& placements);
Problems checkGrid(const Brief& brief);
Result<void> layOutGrid(const Brief& brief, const Attempt& attempt, Draft& draft);

}  // namespace oddfloor
