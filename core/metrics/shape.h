#pragma once

#include "core/nav/tile_map.h"

// Measures of a level's plan. What each means is in its metric's help.
namespace oddfloor {

/// In tiles.
struct FloorCount {
    int all = 0;
    int corridor = 0;
    int space = 0;
    int time = 0;
};

FloorCount countFloor(const TileMap& map);
int countDeadEnds(const TileMap& map);
int countCircuits(const TileMap& map);
int longestSightline(const TileMap& map);

}  // namespace oddfloor
