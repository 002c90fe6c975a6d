#pragma once

#include "core/base/problem.h"
#include "core/nav/level_index.h"

namespace oddfloor {

/// The problem has the way to get stuck, tile by tile.
Problems checkSoftLocks(const LevelIndex& index, const Regions::Puzzle& puzzle, Location start);

}  // namespace oddfloor
