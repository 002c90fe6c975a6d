#include "core/generate/layout/enlarging.h"

#include <map>
#include <set>

#include "core/level/thin_walls.h"

namespace oddfloor {
namespace {

/// The room's tiles with its gains. A wall within it goes on over them, and a new outer wall runs round them.
Grid<Structure> enlargedTiles(const Room& room, std::span<const Point> gains) {
    const Rect bounds = room.tiles.bounds().united(rectAround(gains).grown(1));
    Mask isGain(bounds);
    for (const Point tile : gains) isGain[tile] = 1;

    Grid<Structure> tiles = heldTilesOf(room).reframed(bounds);
    std::vector<Point> held = tiles.pointsWhere([](Structure tile) { return tile != Structure::Outside; });
    floodFrom(held, [&](Point tile, Point from) {
        if (!isGain.valueOr(tile) || tiles[tile] != Structure::Outside) return false;
        tiles[tile] = tiles[from] == Structure::Wall ? Structure::Wall : Structure::Floor;
        return true;
    });

    std::vector<Point> windows;
    forEachThinWall(room, [&](Point tile, Dir side, Structure structure) {
        while (tiles[tile] != Structure::Outside) tile = tile + side;
        if (structure == Structure::Window) windows.push_back(tile);
    });
    for (const Point tile : held)
        for (const Point near : Rect::at(tile).grown(1))
            if (tiles[near] == Structure::Outside) tiles[near] = Structure::Wall;
    for (const Point tile : windows) tiles[tile] = Structure::Window;
    return tiles.reframed(tiles.extent());
}

/// Slides the furniture of one room after its walls.
class FurnitureMover {
public:
    FurnitureMover(const Level& level, const Room& room, const Grid<Structure>& after)
        : level_(level), before_(room), after_(after), taken_(after.bounds()) {}

    void move(std::span<Object* const> objects, const std::set<Point>& cover) {
        for (const Object* object : objects)
            if (level_.kindOf(*object).solid) taken_.fill(level_.tilesOf(*object), 1);
        Grid<Point> shifts(after_.bounds());
        for (Object* object : objects) {
            const Rect tiles = level_.tilesOf(*object);
            const ObjectKind& kind = level_.kindOf(*object);
            if (kind.role != ObjectRole::Furniture || kind.mount == Mount::Surface ||
                (kind.solid && !allOf(tiles, [&](Point tile) { return !cover.contains(tile); })))
                continue;
            const Point shift = shiftOf(tiles, object->facing, kind.solid);
            object->at.tile = object->at.tile + shift;
            if (!kind.solid) continue;
            taken_.fill(tiles.moved(shift), 1);
            shifts.fill(tiles, shift);
        }
        for (Object* object : objects)
            if (level_.kindOf(*object).mount == Mount::Surface)
                object->at.tile = object->at.tile + shifts[object->at.tile];
    }

private:
    /// Backwards, and then into a corner unless it is the last of a row.
    Point shiftOf(Rect tiles, Dir facing, bool isSolid) const {
        const auto isGained = [&](Point tile) {
            return after_.valueOr(tile) == Structure::Floor && !before_.holds(tile) && !(isSolid && taken_[tile]);
        };
        Point shift;
        for (const Dir way : {opposite(facing), turnedLeft(facing), turnedRight(facing)}) {
            const Point beyond = edgeOf(tiles, way).origin() + way;
            const Point neighbour = edgeOf(tiles, opposite(way)).origin() + opposite(way);
            if (before_.holds(beyond) || (way != opposite(facing) && taken_.valueOr(neighbour))) continue;
            while (allOf(edgeOf(tiles.moved(shift), way).moved(step(way)), isGained)) shift = shift + way;
        }
        return shift;
    }

    const Level& level_;
    const Room& before_;
    const Grid<Structure>& after_;
    Mask taken_;
};

/// `to` is null for a corridor.
void moveDoor(Door& door, Room& room, Room* to) {
    if (room.thin && (!to || to->thin)) {
        for (door.tiles = door.inside(); room.holds(door.tiles.origin());)
            door.tiles = door.tiles.moved(step(door.facing));
        door.porch = false;
        door.thin = true;
    }
    for (Room* own : {&room, to})
        if (own) own->tiles.fill(openingIn(*own, door), Structure::Door);
}

/// A porch would hide the wall behind it from the outside, and so make that an inner one.
void dropPorches(Grid<Structure>& tiles) {
    const auto isBeside = [&](Point tile, Structure structure) {
        return !allOf(Rect::at(tile).grown(1), [&](Point near) { return tiles.valueOr(near) != structure; });
    };
    std::vector<Point> porches;
    for (const Point tile : tiles.bounds())
        if (isWallOrDoor(tiles[tile]) && isBeside(tile, Structure::Door) && !isBeside(tile, Structure::Floor))
            porches.push_back(tile);
    for (const Point tile : porches) tiles[tile] = Structure::Outside;
}

void wallUpInnerWindows(Storey& storey) {
    const Mask held = thinRoomsOf(storey);
    for (Room& room : storey.rooms)
        for (const Point tile : room.thin ? room.tiles.bounds() : Rect{})
            if (room.tiles[tile] == Structure::Window && held.valueOr(tile) && !room.holds(tile))
                room.tiles[tile] = Structure::Wall;
}

}  // namespace

void thinWalls(Draft& draft, int storey) {
    std::vector<Room>& rooms = draft.level.storeys[storey].rooms;
    Mask taken(draft.level.bounds(storey));
    for (const Room& room : rooms)
        for (const Point tile : room.role == RoomRole::Shaft ? room.tiles.bounds() : Rect{})
            if (room.holds(tile)) taken[tile] = 1;

    for (size_t index = 0; index < rooms.size(); ++index) {
        Room& room = rooms[index];
        if (room.role == RoomRole::Shaft) continue;
        const Grid<Structure> thick = room.tiles;
        dropPorches(room.tiles);
        room.thin = true;
        std::vector<Point> held;
        for (const Point tile : room.bounds())
            if (room.holds(tile)) taken[held.emplace_back(tile)] = 1;
        const auto first = std::ssize(held);
        floodFrom(held, [&](Point tile, Point /*from*/) {
            return thick.valueOr(tile) != Structure::Outside && !std::exchange(taken[tile], 1);
        });
        draft.storeys[storey].draftRooms[index].gains.assign(held.begin() + first, held.end());
    }
}

void enlargeRooms(Draft& draft, int number, std::span<const Marker> enemyPoints) {
    Storey& storey = draft.level.storeys[number];
    if (std::ranges::none_of(storey.rooms, &Room::thin)) return;

    std::map<std::string_view, std::pair<Room*, std::vector<Object*>>> byId;
    for (Room& room : storey.rooms) byId[room.id].first = &room;
    for (Object& object : storey.objects) byId[object.room].second.push_back(&object);
    std::set<Point> cover;
    for (const Marker& point : enemyPoints)
        if (!point.properties.empty()) cover.insert(point.at.tile + point.facing);

    for (size_t index = 0; Room & room : storey.rooms) {
        const std::vector<Point>& gains = draft.storeys[number].draftRooms[index++].gains;
        if (gains.empty()) continue;
        Grid<Structure> tiles = enlargedTiles(room, gains);
        FurnitureMover(draft.level, room, tiles).move(byId[room.id].second, cover);
        room.tiles = std::move(tiles);
    }
    for (Door& door : storey.doors) moveDoor(door, *byId[door.room].first, byId[door.to].first);
    wallUpInnerWindows(storey);
}

}  // namespace oddfloor
