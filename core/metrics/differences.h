#pragma once

#include "core/nav/level_map.h"

namespace oddfloor {

/// The tiles on which two levels differ: in what is built, its anomaly, or what stands there. Illusion spaces are
/// left out, and so are storeys that `other` lacks.
std::vector<Location> differingTiles(const LevelMap& one, const LevelMap& other);

}  // namespace oddfloor
