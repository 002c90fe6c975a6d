#include <fmt/format.h>

#include "core/base/text.h"
#include "core/edit/kept/hand_edits.h"
#include "core/edit/kept/keep.h"
#include "core/level/thin_walls.h"
#include "core/nav/tile_map.h"
#include "core/rooms/pinned_room.h"

namespace oddfloor {
namespace {

template <class Item, class Covers>
std::optional<Part> lastOf(const std::vector<Item>& items, Part::Kind kind, int storey, Covers covers) {
    for (size_t i = items.size(); i-- > 0;)
        if (covers(items[i])) return Part{kind, storey, i};
    return {};
}

std::string roomIdAt(const TileMap& map, Point tile) {
    return map.roomAt(tile) ? map.roomAt(tile)->id : "";
}

void wallUp(Level& level, int storey, const Door& door) {
    for (Room& room : level.storeys[storey].rooms) {
        if (room.id != door.room && room.id != door.to) continue;
        room.tiles.fill(openingIn(room, door), Structure::Wall);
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
bool openDoorThrough(Level& level, int storey, Point tile) {
    for (Room& room : level.storeys[storey].rooms) {
        auto door =
            room.tiles.contains(tile) ? doorThrough(drawingOf(level, room), tile, {}, level.catalog) : std::nullopt;
        // Thin doors face each other across a corridor without touching.
        const auto touches = [&](const Door& other) {
            if (!room.thin) return doorsTouch(*door, other);
            return (other.room == room.id || other.to == room.id) && doorsTouch(*door, other.asOf(room.id));
        };
        if (!door || std::ranges::any_of(level.storeys[storey].doors, touches)) continue;
        const TileMap map(level, storey);
        door->thin = room.thin;
        const Point beyond = door->outside().origin();
        if (map.roomAt(beyond) && map[beyond].structure != Structure::Floor) continue;
        door->room = room.id;
        if (door->thin && map.roomAt(door->tiles.middle()) != map.roomAt(beyond)) door->tiles = Rect::at(tile);
        door->to = roomIdAt(map, door->outside().origin());
        door->porch = !door->thin && door->to.empty() && door->outsideCell() == cellOf(tile);
        room.tiles = room.tiles.reframed(room.tiles.bounds().united(door->passage().grown(1)));
        cutDoor(room.tiles, *door);
        if (!door->to.empty())
            std::ranges::find(level.storeys[storey].rooms, door->to, &Room::id)
                ->tiles.fill(door->reversed().tiles, Structure::Door);
        level.storeys[storey].doors.push_back(*door);
        if (door->to.empty()) paintCorridors(level, storey, std::array{door->outsideCell()});
        return true;
    }
    return false;
}

/// A thin wall has no tile of its own, so a tile on either side stands for it.
bool openDoor(Level& level, int storey, Point tile) {
    if (openDoorThrough(level, storey, tile)) return true;
    const TileMap map(level, storey);
    std::vector<Point> beyond;
    for (const Dir side : kDirs)
        if (map[tile].inThinRoom() && map[tile].walls.has(side)) beyond.push_back(tile + side);
    std::ranges::stable_partition(beyond, [&](Point next) { return map.corridorAt(next) != nullptr; });
    return std::ranges::any_of(beyond, [&](Point next) { return openDoorThrough(level, storey, next); });
}

void moveObject(Level& level, int storey, size_t index, Point offset) {
    Level without = level;
    removePart(without, {Part::Kind::Object, storey, index});
    const TileMap map(without, storey);
    Object& object = level.storeys[storey].objects[index];
    for (const Point tile : level.tilesOf(object).moved(offset))
        if (const Spot spot{tile, object.at.layer};
            level.kindOf(object).mount == Mount::Floor ? !map.isFree(spot) : !map.exists(spot))
            return;
    object.at.tile = object.at.tile + offset;
    object.room = roomIdAt(map, object.at.tile);
}

void toggle(Latch& latch, const Latch& part) {
    for (const std::string& lock : part.locks)
        if (std::erase(latch.locks, lock) == 0) latch.locks.push_back(lock);
    latch.secret = latch.secret != part.secret;
    if (part.opensFrom == OpensFrom::Either) return;
    if (latch.opensFrom == OpensFrom::Either || latch.oneWay != part.oneWay)
        latch.opensFrom = OpensFrom::Inside;
    else
        latch.opensFrom = latch.opensFrom == OpensFrom::Inside ? OpensFrom::Outside : OpensFrom::Either;
    latch.oneWay = part.oneWay && latch.opensFrom != OpensFrom::Either;
}

}  // namespace

Drawing drawingOf(const Level& level, const Room& room) {
    Drawing drawing{room.tiles};
    for (const auto& object : everyOf(level, &Storey::objects))
        if (object->room == room.id) drawing.objects.push_back({object->kind, object->at.tile, object->facing});
    return drawing;
}

std::optional<Part> partAt(const Level& level, int storey, Point tile) {
    using Kind = Part::Kind;
    for (const auto part :
         {lastOf(level.storeys[storey].markers, Kind::Marker, storey,
                 [&](const Marker& one) { return one.at.tile == tile && one.kind != MarkerKind::Room; }),
          lastOf(level.storeys[storey].objects, Kind::Object, storey,
                 [&](const Object& one) { return level.tilesOf(one).contains(tile); }),
          lastOf(level.storeys[storey].doors, Kind::Door, storey,
                 [&](const Door& one) { return one.doorway().contains(tile); }),
          lastOf(level.storeys[storey].rooms, Kind::Room, storey, [&](const Room& one) { return one.holds(tile); })})
        if (part) return part;
    return {};
}

void movePart(KeptLevel& kept, Part part, Point from, Point to) {
    Level& level = kept.level;
    const int storey = part.storey;
    if (from == to) return;
    if (part.kind == Part::Kind::Room)
        return shiftRoom(kept, level.storeys[storey].rooms[part.index].id, cellOf(to) - cellOf(from));
    if (part.kind == Part::Kind::Object) return moveObject(level, storey, part.index, to - from);
    if (part.kind == Part::Kind::Door) {
        Level moved = level;
        removePart(moved, part);
        if (!level.storeys[storey].doors[part.index].doorway().contains(to) && openDoor(moved, storey, to))
            level = std::move(moved);
    } else if (const TileMap map(level, storey); map.isFree({to})) {
        level.storeys[storey].markers[part.index].at = {to};
        level.storeys[storey].markers[part.index].room = roomIdAt(map, to);
    }
}

void removePart(Level& level, Part part) {
    const int storey = part.storey;
    const auto eraseFrom = [&](auto& items) { items.erase(items.begin() + static_cast<ptrdiff_t>(part.index)); };
    if (part.kind == Part::Kind::Marker) return eraseFrom(level.storeys[storey].markers);
    if (part.kind == Part::Kind::Object) return eraseFrom(level.storeys[storey].objects);
    if (part.kind == Part::Kind::Door) {
        wallUp(level, storey, level.storeys[storey].doors[part.index]);
        return eraseFrom(level.storeys[storey].doors);
    }
    const std::string id = level.storeys[storey].rooms[part.index].id;
    for (size_t i = level.storeys[storey].doors.size(); i-- > 0;)
        if (level.storeys[storey].doors[i].room == id || level.storeys[storey].doors[i].to == id)
            removePart(level, {Part::Kind::Door, storey, i});
    std::erase_if(level.storeys[storey].objects, [&](const Object& object) { return object.room == id; });
    std::erase_if(level.storeys[storey].markers, [&](const Marker& marker) { return marker.room == id; });
    eraseFrom(level.storeys[storey].rooms);
}

void toggleDoor(Level& level, int storey, Point tile) {
    if (const auto door = lastOf(level.storeys[storey].doors, Part::Kind::Door, storey,
                                 [&](const Door& one) { return one.doorway().contains(tile); }))
        removePart(level, *door);
    else
        openDoor(level, storey, tile);
}

void toggleLatch(Level& level, int storey, Point tile, const Latch& part) {
    for (Door& door : level.storeys[storey].doors)
        if (door.doorway().contains(tile)) toggle(door.latch, part);
    for (const auto& seam : everyOf(level, &Storey::seams))
        for (Portal& portal : seam->kind == SeamKind::Portal ? std::span(seam->portals) : std::span<Portal>())
            if (std::ranges::any_of(portal.ends(), [&](const PortalEnd& end) {
                    return end.storey == storey && end.behind().contains(tile);
                }))
                toggle(portal.latch, part);
}

void addMarker(Level& level, int storey, Marker marker) {
    const TileMap map(level, storey);
    const auto isInTheWay = [&](const Marker& other) {
        return other.at == marker.at && other.kind != MarkerKind::Room;
    };
    if (!map.isFree(marker.at) || std::ranges::any_of(level.storeys[storey].markers, isInTheWay)) return;
    marker.room = roomIdAt(map, marker.at.tile);
    if (marker.kind == MarkerKind::Start)
        for (Storey& each : level.storeys)
            std::erase_if(each.markers, [](const Marker& other) { return other.kind == MarkerKind::Start; });
    marker.id = freeId(level, &Storey::markers, std::string(nameOf(marker.kind)));
    level.storeys[storey].markers.push_back(std::move(marker));
}

void addObject(Level& level, int storey, Object object) {
    object.id = freeId(level, &Storey::objects, object.id);
    level.storeys[storey].objects.push_back(std::move(object));
}

void addRoom(KeptLevel& kept, const Project& project, const Pin& pin) {
    const auto source = sourceOf(project, pin);
    if (!source) return;
    Level& level = kept.level;
    const int storey = pin.storey;
    const PinnedRoom pinned = *resolvePin(project, pin);
    std::vector<Door> doors;
    for (const Door& door : pinned.doors) doors.emplace_back(pinned.placement.toLevel(door)).room = pin.id;
    level.storeys[storey].rooms.push_back({pin.id, pinned.room->kind, pin.templateName, source->theme, pin.turn,
                                           pinned.room->height.value_or(level.corridorHeight),
                                           pinned.placement.inTiles().build(doors), pinned.room->sky});
    level.catalog.themes.try_emplace(source->theme, project.catalog.themes.at(source->theme));
    for (const Object& object : source->objects) {
        level.catalog.objects.try_emplace(object.kind, project.catalog.objects.at(object.kind));
        addObject(level, storey, object);
    }
    for (const Door& door : doors)
        paintCorridors(level, storey, std::array{level.storeys[storey].doors.emplace_back(door).outsideCell()});
    kept.sources.push_back(*source);
}

void editRoom(Level& level, const std::string& id, const Catalog& catalog, const DrawingEdit& edit) {
    const auto found = firstOf(level, &Storey::rooms, id, &Room::id);
    if (!found) return;
    const int storey = found->storey;
    Room* room = found->item;
    Drawing drawing = drawingOf(level, *room);
    edit(drawing);
    room->tiles = drawing.tiles;
    std::erase_if(level.storeys[storey].objects, [&](const Object& object) {
        return object.room == id &&
               std::erase(drawing.objects, TemplateObject{object.kind, object.at.tile, object.facing}) == 0;
    });
    for (const TemplateObject& added : drawing.objects) {
        level.catalog.objects.try_emplace(added.kind, catalog.objects.at(added.kind));
        addObject(level, storey,
                  {fmt::format("{}/{}", id, added.kind),
                   added.kind,
                   id,
                   {added.at},
                   facingOf(added, drawing.tiles, catalog)});
    }
}

}  // namespace oddfloor
