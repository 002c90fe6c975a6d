#include "core/generate/layout/draft_rooms.h"

#include <algorithm>

namespace oddfloor {

Room roomFrom(const std::string& id, const RoomTemplate& room, const LevelRules& rules) {
    return {.id = id,
            .kind = room.kind,
            .templateName = room.name,
            .theme = room.theme,
            .height = room.height.value_or(rules.wallHeight),
            .sky = room.sky,
            .role = room.role};
}

void addRoom(Draft& draft, int storey, Room room, DraftRoom origin) {
    for (Door& door : origin.doors) {
        door.room = room.id;
        if (door.to.empty() || door.room < door.to) draft.level.storeys[storey].doors.push_back(door);
    }
    room.transform = origin.placement.transform;
    room.tiles = origin.placement.build(origin.doors);
    draft.level.storeys[storey].rooms.push_back(std::move(room));
    draft.storeys[storey].draftRooms.push_back(std::move(origin));
}

void addRoom(Draft& draft, int storey, const std::string& id, const RoomTemplate& room, const RoomWithDoors& placed,
             const LevelRules& rules) {
    addRoom(draft, storey, roomFrom(id, room, rules),
            {placed.placement.inTiles(), placed.placement.toLevel(placed.doors), room.role == RoomRole::Asked});
}

void restorePinnedOrder(Draft& draft, int storey, std::span<const Pin> pins) {
    std::vector<std::pair<int, std::string_view>> places;
    for (const Pin& pin : pins)
        if (pin.order && pin.storey == storey) places.emplace_back(*pin.order, pin.id);
    if (places.empty()) return;
    std::ranges::sort(places);

    std::vector<Room>& rooms = draft.level.storeys[storey].rooms;
    const auto moveRoom = [&](std::string_view id, ptrdiff_t to) {
        const ptrdiff_t from = std::ranges::find(rooms, id, &Room::id) - rooms.begin();
        const auto moveIn = [&](auto& list) {
            auto moved = std::move(list[from]);
            list.erase(list.begin() + from);
            list.insert(list.begin() + std::min(to, std::ssize(list)), std::move(moved));
        };
        moveIn(rooms);
        moveIn(draft.storeys[storey].draftRooms);
    };
    for (const auto& [order, id] : places) moveRoom(id, std::ssize(rooms));
    for (const auto& [order, id] : places) moveRoom(id, order);

    std::map<std::string_view, size_t> indexOf;
    for (const Room& room : rooms) indexOf.emplace(room.id, indexOf.size());
    std::ranges::stable_sort(draft.level.storeys[storey].doors, {},
                             [&](const Door& door) { return indexOf.at(door.room); });
}

void wallUpBlindWindows(Level& level, int storey) {
    Mask claims(level.bounds(storey).grown(1));
    for (const Room& room : level.storeys[storey].rooms)
        for (const Point tile : room.tiles.bounds()) claims[tile] += room.tiles[tile] == Structure::Outside ? 0 : 1;
    for (Room& room : level.storeys[storey].rooms) {
        for (const Point tile : room.tiles.bounds()) {
            const auto isBlocked = [&](Dir dir) {
                return claims[tile + dir] > 0 && room.tiles.valueOr(tile + dir) == Structure::Outside;
            };
            if (room.tiles[tile] == Structure::Window && (claims[tile] > 1 || std::ranges::any_of(kDirs, isBlocked)))
                room.tiles[tile] = Structure::Wall;
        }
    }
}

void addBareRoom(Draft& draft, int storey, Room room, Grid<Structure> tiles, std::vector<Door> doors,
                 const Project& project) {
    constexpr Chance kSpareFurnishing{400'000};
    const Point at = tiles.bounds().origin();
    for (const Door& door : doors) tiles.fill(door.tiles, Structure::Door);
    tiles.moveTo({});
    const Furnishing furnishing =
        room.role == RoomRole::Spare ? project.furnishingOf(room.theme, kSpareFurnishing, "office") : Furnishing();
    const RoomForm& form = draft.forms.emplace_back(builtForm({std::move(tiles)}, furnishing, false));
    addRoom(draft, storey, std::move(room), {{&form, Transform::Turn0, at}, std::move(doors)});
}

Room spareRoom(std::string id, const LevelRules& rules) {
    return {.id = std::move(id),
            .kind = "spare",
            .templateName = "spare",
            .theme = rules.corridors.theme,
            .height = rules.wallHeight,
            .role = RoomRole::Spare};
}

}  // namespace oddfloor
