#pragma once

#include "core/nav/level_map.h"

// Measures of a level's plan. What each means is in its metric's help.
namespace oddfloor {

/// In tiles.
struct FloorCount {
    int all = 0;
    int corridor = 0;
    int space = 0;
    int time = 0;
};

/// Adds the storey's to `count`.
void countFloor(const TileMap& map, FloorCount& count);
int countDeadEnds(const TileMap& map);
int countDeadEndRooms(const TileMap& map);
/// In metres.
int longestCorridor(const TileMap& map);
int countCircuits(const LevelMap& maps);
int longestSightline(const TileMap& map);

/// The tiles of the level's outline on all its storeys, and how many of them lie in a room or a corridor.
struct OutlineCount {
    int all = 0;
    int built = 0;
};
OutlineCount countOutline(const LevelMap& maps);

/// On foot, from the floor of a room to the nearest stairs between storeys; 0 if there are none.
int farthestFromStairs(const LevelMap& map);

}  // namespace oddfloor
