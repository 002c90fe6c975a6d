#pragma once

#include <stdexcept>

#include "core/level/level.h"
#include "tests/support/room_graph.h"

namespace oddfloor::test {

/// A level with nothing but that room, its doors and its objects, to compare.
inline Level roomAlone(const Level& level, const std::string& id) {
    Level alone;
    const auto isInRoom = [&](const auto& thing) { return thing.room == id; };
    std::ranges::copy_if(level.storeys[0].rooms, std::back_inserter(alone.storeys[0].rooms),
                         [&](const Room& room) { return room.id == id; });
    std::ranges::copy_if(level.storeys[0].doors, std::back_inserter(alone.storeys[0].doors), isInRoom);
    std::ranges::copy_if(level.storeys[0].objects, std::back_inserter(alone.storeys[0].objects), isInRoom);
    return alone;
}

/// A floor tile of the room with nothing on it or beside it, and no wall beside it.
inline Point openFloorOf(const Level& level, const std::string& id) {
    const Room& room = roomOf(level, id);
    Mask taken(room.tiles.bounds());
    for (const Point tile : taken.bounds())
        if (room.tiles[tile] != Structure::Floor) taken.fill(Rect::at(tile).grown(1), 1);
    for (const Object& object : level.storeys[0].objects) taken.fill(level.tilesOf(object).grown(1), 1);
    for (const Marker& marker : level.storeys[0].markers) taken.fill(Rect::at(marker.at.tile), 1);
    for (const Point tile : taken.bounds())
        if (!taken[tile]) return tile;
    throw std::runtime_error("no open floor in " + id);
}

}  // namespace oddfloor::test
