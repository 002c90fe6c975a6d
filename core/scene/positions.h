#pragma once

#include <cmath>
#include <glm/vec3.hpp>

#include "core/nav/level_map.h"

namespace oddfloor {

// Where the things of a level lie, in metres: east, north and up.

inline constexpr double kHalfWall = 0.1;

/// To the nearest.
inline int millimetres(double length) {
    return static_cast<int>(length * 1000 + std::copysign(0.5, length));
}

inline glm::dvec3 middleOf(Rect tiles, int height = 0) {
    return {tiles.x + tiles.width / 2.0, tiles.y + tiles.height / 2.0, metres(height)};
}
inline glm::dvec3 towards(Dir dir, double distance) {
    return {step(dir).x * distance, step(dir).y * distance, 0};
}
/// The middle of some tiles of a storey, on the floor of the first.
inline glm::dvec3 middleOn(const TileMap& map, Rect tiles) {
    return middleOf(tiles, map.storey().elevation + map.floorAt({tiles.origin()}));
}

/// The middle of its foot.
inline glm::dvec3 positionOf(const TileMap& map, const Door& door) {
    return middleOn(map, door.thin ? door.doorway() : door.tiles);
}

/// The point on the floor of a spot where a marker stands.
inline glm::dvec3 positionOf(const TileMap& map, Spot spot) {
    return middleOf(Rect::at(spot.tile), map.storey().elevation + map.floorAt(spot));
}
inline glm::dvec3 positionOf(const LevelMap& map, Location at) {
    return positionOf(map[at.storey], at.spot);
}
/// A box round a trigger's plane that is this deep is not passed in one frame at a run.
inline constexpr double kTriggerDepth = 1;
/// From the floor to the ceiling, at its plane.
inline double heightOf(const TileMap& map, const Trigger& trigger) {
    if (trigger.doorway) return metres(map.level().doorHeight);
    const Gate beyond = trigger.from.reversed();
    const Spot spot{beyond.tiles.origin(), beyond.layer};
    return map.exists(spot) ? metres(map.surfacesAt(spot.tile)[spot.layer].ceilingAt(beyond.heading) - beyond.floor)
                            : 0;
}
/// Floor of a room that is open to the sky, and not under the rim along its walls.
bool isUnderSky(const TileMap& map, Point tile);

}  // namespace oddfloor
