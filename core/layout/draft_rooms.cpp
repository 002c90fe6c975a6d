#include "core/layout/draft_rooms.h"

#include <algorithm>

namespace oddfloor {

Room roomFrom(const std::string& id, const RoomTemplate& room, const LevelRules& rules) {
    return {.id = id,
            .kind = room.kind,
            .templateName = room.name,
            .theme = room.theme,
            .height = room.height.value_or(rules.wallHeight),
            .sky = room.sky};
}

void addRoom(Draft& draft, Room room, Origin origin) {
    for (Door& door : origin.doors) {
        door.room = room.id;
        if (door.to.empty() || door.room < door.to) draft.level.doors.push_back(door);
    }
    room.transform = origin.siting.transform;
    room.tiles = origin.siting.build(origin.doors);
    draft.level.rooms.push_back(std::move(room));
    draft.origins.push_back(std::move(origin));
}

void addRoom(Draft& draft, const std::string& id, const RoomTemplate& room, const Placed& placed,
             const LevelRules& rules) {
    addRoom(draft, roomFrom(id, room, rules),
            {placed.placement.siting(), placed.placement.toLevel(placed.doors), true});
}

void wallUpBlindWindows(Level& level) {
    Mask claims(level.bounds().grown(1));
    for (const Room& room : level.rooms)
        for (const Point tile : room.tiles.bounds()) claims[tile] += room.tiles[tile] == Structure::Outside ? 0 : 1;
    for (Room& room : level.rooms) {
        for (const Point tile : room.tiles.bounds()) {
            const auto isBlocked = [&](Dir dir) {
                return claims[tile + dir] > 0 && room.tiles.valueOr(tile + dir) == Structure::Outside;
            };
            if (room.tiles[tile] == Structure::Window && (claims[tile] > 1 || std::ranges::any_of(kDirs, isBlocked)))
                room.tiles[tile] = Structure::Wall;
        }
    }
}

}  // namespace oddfloor
