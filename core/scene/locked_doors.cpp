#include "core/scene/locked_doors.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/scene/positions.h"

namespace oddfloor {

Properties propertiesOf(const Latch& latch) {
    Properties properties{{"lock", std::string(latch.firstLock())}};
    if (latch.locks.size() > 1) properties["locks"] = joined(latch.locks, ",");
    if (latch.opensFrom != OpensFrom::Either) properties["opens_from"] = std::string(nameOf(latch.opensFrom));
    if (latch.oneWay) properties["one_way"] = true;
    if (latch.secret) properties["secret"] = true;
    return properties;
}

std::vector<LockedDoor> lockedDoorsOf(const LevelMap& map) {
    std::vector<LockedDoor> locked;
    for (const auto& door : doorsOf(map)) {
        if (door->latch.isPlain()) continue;
        const Point tile = door->tiles.origin();
        locked.push_back({fmt::format("{}/lock_{}_{}", door->room, tile.x, tile.y),
                          door,
                          positionOf(map[door.storey], *door),
                          {2 * kHalfWall, door->tiles.size().area(), metres(map.level().doorHeight)}});
    }
    return locked;
}

}  // namespace oddfloor
