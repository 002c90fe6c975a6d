#pragma once

#include "core/nav/tile_map.h"

namespace oddfloor {

/// The tiles on which two levels differ: in what is built, its anomaly, or what stands there. Illusion spaces are
/// left out.
std::vector<Point> differingTiles(const TileMap& one, const TileMap& other);

}  // namespace oddfloor
