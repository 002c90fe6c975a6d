#include "core/scene/positions.h"

namespace oddfloor {

bool isUnderSky(const TileMap& map, Point tile) {
    const Room* room = map.roomAt(tile);
    if (!room || !room->sky) return false;
    for (const Point near : Rect::at(tile).grown(1))
        if (const Structure structure = room->tiles.valueOr(near);
            structure != Structure::Floor && (structure != Structure::Pillar || near == tile))
            return false;
    return true;
}

}  // namespace oddfloor
