#pragma once

#include <functional>

#include "core/nav/tile_map.h"

namespace oddfloor {

/// Calls `visit` with each tile that can be seen by a player who stands in the plane of `gate`, and the side of it that
/// a line of sight leaves by or ends on. It may come to one more than once, and stops once `visit` returns false. Walls
/// count as having no thickness, so it finds a little more than the eye does.
void forEachSeen(const TileMap& map, const Gate& gate, const std::function<bool(Point, Dir)>& visit);

/// Whether nothing is seen past that side of a spot.
bool endsSight(const TileMap& map, Spot spot, Dir side);

}  // namespace oddfloor
