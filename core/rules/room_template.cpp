#include "core/rules/room_template.h"

namespace oddfloor {

Rect Drawing::slotsAround(Point tile) const {
    if (tiles.valueOr(tile) != Structure::Door) return {};
    Rect run = Rect::at(tile);
    const bool isRow =
        tiles.valueOr(tile + Dir::East) == Structure::Door || tiles.valueOr(tile + Dir::West) == Structure::Door;
    for (const Dir dir : {isRow ? Dir::East : Dir::North, isRow ? Dir::West : Dir::South})
        for (Point next = tile + dir; tiles.valueOr(next) == Structure::Door; next = next + dir)
            run = run.united(Rect::at(next));
    return run;
}

const SlotMark& Drawing::markAt(Point tile) const {
    static const SlotMark kBlank;
    const auto found =
        std::ranges::find_if(marks, [&](const SlotMark& mark) { return slotsAround(mark.at).contains(tile); });
    return found == marks.end() ? kBlank : *found;
}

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
