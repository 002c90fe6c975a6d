#include "core/level/thin_walls.h"

namespace oddfloor {

Mask thinRoomsOf(const Storey& storey) {
    Rect bounds;
    for (const Room& room : storey.rooms)
        if (room.thin) bounds = bounds.united(room.bounds());
    Mask held(bounds);
    for (const Room& room : storey.rooms)
        for (const Point tile : room.thin ? room.bounds() : Rect{})
            if (room.tiles[tile] == Structure::Floor || room.holds(tile)) held[tile] = 1;
    return held;
}

void dropPillarsInThinWalls(Storey& storey) {
    const Mask thin = thinRoomsOf(storey);
    if (thin.bounds().empty()) return;
    for (Corridor& corridor : storey.corridors) {
        for (const Dir side : kDirs) {
            const Point corner = cornerOf(tilesOf(corridor.cell), side);
            if (corridor.pillars.has(cornerAfter(side)) && !allOf(Rect::spanning(corner, corner + diagonalAfter(side)),
                                                                  [&](Point tile) { return thin.valueOr(tile) == 0; }))
                corridor.pillars.remove(cornerAfter(side));
        }
    }
}

Grid<Structure> heldTilesOf(const Room& room) {
    if (!room.thin) return room.tiles;
    Grid<Structure> held(room.bounds());
    for (const Point tile : held.bounds())
        if (room.holds(tile)) held[tile] = room.tiles[tile];
    return held;
}

}  // namespace oddfloor
