#pragma once

#include "core/level/level.h"

namespace oddfloor {

/// Tile art often has walls of two rows or more, and a slot needs floor behind it and nothing in front. So each slot in
/// a thick outer wall goes to the outermost row, with floor up to it.
void carryDoorsThrough(Grid<Structure>& tiles);

}  // namespace oddfloor
