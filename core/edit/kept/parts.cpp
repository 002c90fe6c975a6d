#include <fmt/format.h>

#include "core/base/text.h"
#include "core/edit/kept/hand_edits.h"
#include "core/edit/kept/keep.h"
#include "core/nav/tile_map.h"
#include "core/rooms/pinned_room.h"

namespace oddfloor {
namespace {

template <class Item, class Covers>
std::optional<Part> lastOf(const std::vector<Item>& items, Part::Kind kind, Covers covers) {
    for (size_t i = items.size(); i-- > 0;)
        if (covers(items[i])) return Part{kind, i};
    return {};
}

std::string roomIdAt(const TileMap& map, Point tile) {
    return map.roomAt(tile) ? map.roomAt(tile)->id : "";
}

void wallUp(Level& level, const Door& door) {
    for (Room& room : level.rooms) {
        if (room.id != door.room && room.id != door.to) continue;
        room.tiles.fill(door.passage(), Structure::Wall);
        if (!door.porch || !door.to.empty()) continue;
        // A wall of the porch goes too, unless it also closes some floor off.
        const Rect porch = door.tiles.moved(step(door.facing));
        room.tiles.fill(porch, Structure::Outside);
        for (const Dir side : {turnedLeft(door.facing), turnedRight(door.facing)}) {
            const Point beside = edgeOf(porch, side).origin() + side;
            const auto isNeeded = [&](Dir dir) {
                return room.tiles.valueOr(beside + dir) == Structure::Floor ||
                       room.tiles.valueOr(beside + dir) == Structure::Door;
            };
            if (std::ranges::none_of(kDirs, isNeeded)) room.tiles.fill(Rect::at(beside), Structure::Outside);
        }
    }
}

/// Returns whether it could.
bool openDoor(Level& level, Point tile) {
    for (Room& room : level.rooms) {
        auto door =
            room.tiles.contains(tile) ? doorThrough(drawingOf(level, room), tile, {}, level.catalog) : std::nullopt;
        if (!door || std::ranges::any_of(level.doors, [&](const Door& other) { return doorsTouch(*door, other); }))
            continue;
        const TileMap map(level);
        const Point beyond = door->outside().origin();
        if (map.roomAt(beyond) && map[beyond].structure != Structure::Floor) continue;
        door->room = room.id;
        door->to = roomIdAt(map, beyond);
        door->porch = door->to.empty() && door->outsideCell() == cellOf(tile);
        room.tiles = room.tiles.reframed(room.tiles.bounds().united(door->passage().grown(1)));
        cutDoor(room.tiles, *door);
        if (!door->to.empty())
            std::ranges::find(level.rooms, door->to, &Room::id)->tiles.fill(door->tiles, Structure::Door);
        level.doors.push_back(*door);
        if (door->to.empty()) paintCorridors(level, std::array{door->outsideCell()});
        return true;
    }
    return false;
}

void moveObject(Level& level, size_t index, Point offset) {
    Level without = level;
    removePart(without, {Part::Kind::Object, index});
    const TileMap map(without);
    Object& object = level.objects[index];
    for (const Point tile : level.tilesOf(object).moved(offset))
        if (!map.isFree({tile, object.at.layer})) return;
    object.at.tile = object.at.tile + offset;
    object.room = roomIdAt(map, object.at.tile);
}

}  // namespace

Drawing drawingOf(const Level& level, const Room& room) {
    Drawing drawing{room.tiles};
    for (const Object& object : level.objects)
        if (object.room == room.id) drawing.objects.push_back({object.kind, object.at.tile, object.facing});
    return drawing;
}

std::optional<Part> partAt(const Level& level, Point tile) {
    using Kind = Part::Kind;
    for (const auto part :
         {lastOf(level.markers, Kind::Marker,
                 [&](const Marker& one) { return one.at.tile == tile && one.kind != MarkerKind::Room; }),
          lastOf(level.objects, Kind::Object, [&](const Object& one) { return level.tilesOf(one).contains(tile); }),
          lastOf(level.doors, Kind::Door, [&](const Door& one) { return one.passage().contains(tile); }),
          lastOf(level.rooms, Kind::Room,
                 [&](const Room& one) { return one.tiles.valueOr(tile) != Structure::Outside; })})
        if (part) return part;
    return {};
}

void movePart(KeptLevel& kept, Part part, Point from, Point to) {
    Level& level = kept.level;
    if (from == to) return;
    if (part.kind == Part::Kind::Room) return shiftRoom(kept, level.rooms[part.index].id, cellOf(to) - cellOf(from));
    if (part.kind == Part::Kind::Object) return moveObject(level, part.index, to - from);
    if (part.kind == Part::Kind::Door) {
        Level moved = level;
        removePart(moved, part);
        if (!level.doors[part.index].passage().contains(to) && openDoor(moved, to)) level = std::move(moved);
    } else if (const TileMap map(level); map.isFree({to})) {
        level.markers[part.index].at = {to};
        level.markers[part.index].room = roomIdAt(map, to);
    }
}

void removePart(Level& level, Part part) {
    const auto eraseFrom = [&](auto& items) { items.erase(items.begin() + static_cast<ptrdiff_t>(part.index)); };
    if (part.kind == Part::Kind::Marker) return eraseFrom(level.markers);
    if (part.kind == Part::Kind::Object) return eraseFrom(level.objects);
    if (part.kind == Part::Kind::Door) {
        wallUp(level, level.doors[part.index]);
        return eraseFrom(level.doors);
    }
    const std::string id = level.rooms[part.index].id;
    for (size_t i = level.doors.size(); i-- > 0;)
        if (level.doors[i].room == id || level.doors[i].to == id) removePart(level, {Part::Kind::Door, i});
    std::erase_if(level.objects, [&](const Object& object) { return object.room == id; });
    std::erase_if(level.markers, [&](const Marker& marker) { return marker.room == id; });
    eraseFrom(level.rooms);
}

void toggleDoor(Level& level, Point tile) {
    if (const auto door =
            lastOf(level.doors, Part::Kind::Door, [&](const Door& one) { return one.passage().contains(tile); }))
        removePart(level, *door);
    else
        openDoor(level, tile);
}

void toggleLock(Level& level, Point tile, const std::string& lock) {
    for (Door& door : level.doors)
        if (door.passage().contains(tile)) door.lock = door.lock == lock ? "" : lock;
}

void addMarker(Level& level, Marker marker) {
    const TileMap map(level);
    const auto isInTheWay = [&](const Marker& other) {
        return other.at == marker.at && other.kind != MarkerKind::Room;
    };
    if (!map.isFree(marker.at) || std::ranges::any_of(level.markers, isInTheWay)) return;
    marker.room = roomIdAt(map, marker.at.tile);
    if (marker.kind == MarkerKind::Start)
        std::erase_if(level.markers, [](const Marker& other) { return other.kind == MarkerKind::Start; });
    marker.id = freeId(level.markers, std::string(nameOf(marker.kind)));
    level.markers.push_back(std::move(marker));
}

void addObject(Level& level, Object object) {
    object.id = freeId(level.objects, object.id);
    level.objects.push_back(std::move(object));
}

void addRoom(KeptLevel& kept, const Project& project, const Pin& pin) {
    const auto source = sourceOf(project, pin);
    if (!source) return;
    Level& level = kept.level;
    const PinnedRoom pinned = *resolvePin(project, pin);
    std::vector<Door> doors;
    for (const Door& door : pinned.doors) doors.emplace_back(pinned.placement.toLevel(door)).room = pin.id;
    level.rooms.push_back({pin.id, pinned.room->kind, pin.templateName, source->theme, pin.turn,
                           pinned.room->height.value_or(level.corridorHeight), pinned.placement.inTiles().build(doors),
                           pinned.room->sky});
    level.catalog.themes.try_emplace(source->theme, project.catalog.themes.at(source->theme));
    for (const Object& object : source->objects) {
        level.catalog.objects.try_emplace(object.kind, project.catalog.objects.at(object.kind));
        addObject(level, object);
    }
    for (const Door& door : doors) paintCorridors(level, std::array{level.doors.emplace_back(door).outsideCell()});
    kept.sources.push_back(*source);
}

void editRoom(Level& level, const std::string& id, const Catalog& catalog, const DrawingEdit& edit) {
    const auto room = std::ranges::find(level.rooms, id, &Room::id);
    if (room == level.rooms.end()) return;
    Drawing drawing = drawingOf(level, *room);
    edit(drawing);
    room->tiles = drawing.tiles;
    std::erase_if(level.objects, [&](const Object& object) {
        return object.room == id &&
               std::erase(drawing.objects, TemplateObject{object.kind, object.at.tile, object.facing}) == 0;
    });
    for (const TemplateObject& added : drawing.objects) {
        level.catalog.objects.try_emplace(added.kind, catalog.objects.at(added.kind));
        addObject(level, {fmt::format("{}/{}", id, added.kind),
                          added.kind,
                          id,
                          {added.at},
                          facingOf(added, drawing.tiles, catalog)});
    }
}

}  // namespace oddfloor
