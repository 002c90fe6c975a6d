#include "core/rules/room_template.h"

namespace oddfloor {

Block asBlock(const RoomTemplate& block) {
    const Grid<Structure>& tiles = block.drawing.tiles;
    Block read{block.weight, block.most, block.turns, block.drawing};
    for (const Point tile : tiles.bounds())
        if (tiles[tile] == Structure::Floor) read.floor = read.floor.united(Rect::at(tile));
    for (const Dir side : kDirs)
        for (const Point tile : edgeOf(read.floor, side))
            if (isBarrier(tiles.valueOr(tile + side))) read.walls.add(side);
    return read;
}

JsonPath templatePath(std::string_view name) {
    return JsonPath{"templates"} / name;
}

}  // namespace oddfloor
