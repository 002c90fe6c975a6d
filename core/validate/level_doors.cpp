#include <fmt/format.h>

#include "core/validate/level_checks.h"

namespace oddfloor {
namespace {

/// `room` is empty for a corridor.
bool opensOnto(const TileMap& map, Rect tiles, Dir towardsDoor, const std::string& room) {
    for (const Point tile : tiles) {
        const Room* owner = map.roomAt(tile);
        if (map[tile].structure != Structure::Floor || !map.isFree({tile}) || map[tile].walls.has(towardsDoor) ||
            (owner ? owner->id != room : !room.empty()))
            return false;
    }
    return true;
}

std::string_view faultOf(const TileMap& map, const Door& door) {
    for (const Point tile : door.passage())
        if (door.thin ? !map.hasDoorway(tile, opposite(door.facing)) : map[tile].structure != Structure::Door)
            return "is walled up";
    if (door.room == door.to) return "leads back into the same room";
    if (!opensOnto(map, door.inside(), door.facing, door.room)) return "has no free floor behind it";
    if (!opensOnto(map, door.outside(), opposite(door.facing), door.to)) return "leads nowhere";
    return {};
}

}  // namespace

Problems checkDoors(const TileMap& map) {
    Problems problems;
    Mask inDoor(map.bounds());
    for (const Door& door : map.storey().doors) {
        inDoor.fill(door.doorway(), 1);
        if (const std::string_view fault = faultOf(map, door); !fault.empty())
            problems.push_back(error("bad_door", placeOf(map, door.tiles.origin()),
                                     fmt::format("A door of room {} {}.", door.room, fault),
                                     "Clear both of its sides, or remove it."));
    }
    for (const Room& room : map.storey().rooms)
        for (const Point tile : room.tiles.bounds())
            if (room.tiles[tile] == Structure::Door && !inDoor[tile])
                problems.push_back(error("doorway_without_door", placeOf(map, tile),
                                         fmt::format("Room {} has a doorway that is no door.", room.id),
                                         "Wall it up, or add a door."));
    return problems;
}

}  // namespace oddfloor
