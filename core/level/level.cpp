#include "core/level/level.h"

namespace oddfloor {

std::optional<Dir> windowFacing(const Grid<Structure>& tiles, Point tile) {
    for (const Dir dir : kDirs)
        if (tiles.valueOr(tile + dir) == Structure::Floor && isInWall(tiles, tile, dir) &&
            !isWallOrDoor(tiles.valueOr(tile + opposite(dir))))
            return dir;
    return {};
}

CorridorType Corridor::type() const {
    switch (open.size()) {
        case 4:
            return CorridorType::Cross;
        case 3:
            return CorridorType::Tee;
        case 2:
            return open.has(Dir::North) == open.has(Dir::South) ? CorridorType::Straight : CorridorType::Corner;
        default:
            return CorridorType::End;
    }
}

Rect Level::bounds() const {
    Rect all = oddfloor::tilesOf(Rect::at({}, size));
    for (const Room& room : rooms) all = all.united(room.tiles.bounds());
    for (const Corridor& corridor : corridors) all = all.united(oddfloor::tilesOf(corridor.cell));
    return all;
}

}  // namespace oddfloor
