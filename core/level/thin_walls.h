#pragma once

#include "core/level/level.h"

namespace oddfloor {

/// Calls `visit(tile, side, structure)` for each edge of a room's thin wall, with the tile within. The structure is a
/// wall, a door or a window.
template <class Visit>
void forEachThinWall(const Room& room, Visit visit) {
    for (const Structure* structure = room.tiles.values().data(); const Point wall : room.tiles.bounds()) {
        const Structure built = *structure++;
        if (built == Structure::Floor || !isOuterWall(room.tiles, wall)) continue;
        for (const Dir inwards : kDirs) {
            if (!room.holds(wall + inwards)) continue;
            const bool opens = (built == Structure::Door || built == Structure::Window) &&
                               room.tiles[wall + inwards] == Structure::Floor && isInWall(room.tiles, wall, inwards);
            visit(wall + inwards, opposite(inwards), opens ? built : Structure::Wall);
        }
    }
}

/// The tiles that the rooms with thin walls hold.
Mask thinRoomsOf(const Storey& storey);

/// Takes away the corridors' pillars that would stand in a room's thin wall.
void dropPillarsInThinWalls(Storey& storey);

/// The tiles of one of its two rooms that a door is cut into.
inline Rect openingIn(const Room& room, const Door& door) {
    return room.thin ? door.asOf(room.id).tiles : door.passage();
}

/// Its tiles within its bounds, without those of a thin wall.
Grid<Structure> heldTilesOf(const Room& room);

}  // namespace oddfloor
