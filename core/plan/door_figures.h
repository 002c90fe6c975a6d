#pragma once

#include "core/nav/tile_map.h"
#include "core/scene/mesh.h"

// What an editor shows of doors. None of it is exported.
namespace oddfloor {

/// Leaves that slide into the wall as `openness` goes from 0 to 1.
void addLeaves(Mesh& mesh, const TileMap& map, const Door& door, float openness);
/// What the plan shows of its latch, on top of the wall.
void addLatchSign(Mesh& mesh, const TileMap& map, const Door& door);

}  // namespace oddfloor
