#include "core/scene/positions.h"

namespace oddfloor {

bool isUnderSky(const TileMap& map, Point tile) {
    const Room* room = map.roomAt(tile);
    if (!room || !room->sky) return false;
    return allOf(Rect::at(tile).grown(1), [&](Point near) {
        const Structure structure = room->tiles.valueOr(near);
        return structure == Structure::Floor || (structure == Structure::Pillar && near != tile);
    });
}

}  // namespace oddfloor
