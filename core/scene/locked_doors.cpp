#include "core/scene/locked_doors.h"

#include <fmt/format.h>

#include "core/scene/positions.h"

namespace oddfloor {

std::vector<LockedDoor> lockedDoorsOf(const TileMap& map) {
    std::vector<LockedDoor> locked;
    for (const Door& door : map.level().doors) {
        if (door.lock.empty()) continue;
        const Point tile = door.tiles.origin();
        locked.push_back({fmt::format("{}/lock_{}_{}", door.room, tile.x, tile.y),
                          &door,
                          middleOf(door.tiles, map.floorAt({tile})),
                          {2 * kHalfWall, door.tiles.size().area(), metres(map.level().doorHeight)}});
    }
    return locked;
}

}  // namespace oddfloor
