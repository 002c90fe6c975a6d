#include "core/scene/locked_doors.h"

#include <fmt/format.h>

#include "core/scene/positions.h"

namespace oddfloor {

std::vector<LockedDoor> lockedDoorsOf(const LevelMap& map) {
    std::vector<LockedDoor> locked;
    for (const auto& door : doorsOf(map)) {
        if (door->lock.empty()) continue;
        const Point tile = door->tiles.origin();
        locked.push_back({fmt::format("{}/lock_{}_{}", door->room, tile.x, tile.y),
                          door,
                          positionOf(map[door.storey], *door),
                          {2 * kHalfWall, door->tiles.size().area(), metres(map.level().doorHeight)}});
    }
    return locked;
}

}  // namespace oddfloor
