#pragma once

#include "core/base/problem.h"
#include "core/nav/level_index.h"

namespace oddfloor {

/// The problem has the way to get stuck, tile by tile.
Problems checkSoftLocks(const LevelIndex& index, const Regions::Puzzle& puzzle, Location start);

/// A way from room to room, tile by tile. Only its stops in those rooms name them.
std::vector<Stop> tracedOn(const Level& level, std::span<const Stop> rooms);

}  // namespace oddfloor
