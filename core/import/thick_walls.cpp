#include "core/import/thick_walls.h"

namespace oddfloor {
namespace {

constexpr int kThickestWall = 5;

/// The tiles of the wall that `slot` is in, from the floor out towards `facing`; empty unless it is an outer wall.
std::vector<Point> wayThrough(const Grid<Structure>& tiles, Point slot, Dir facing) {
    const auto isWall = [&](Point tile) { return isWallOrDoor(tiles.valueOr(tile)) && isInWall(tiles, tile, facing); };
    Point tile = slot;
    while (isWall(tile + opposite(facing)) && manhattan(tile, slot) < kThickestWall) tile = tile + opposite(facing);
    if (tiles.valueOr(tile + opposite(facing)) != Structure::Floor) return {};
    std::vector<Point> way;
    for (; isWall(tile) && std::ssize(way) < kThickestWall; tile = tile + facing) way.push_back(tile);
    return tiles.valueOr(tile) == Structure::Outside && std::ranges::count(way, slot) > 0 ? way : std::vector<Point>();
}

}  // namespace

void carryDoorsThrough(Grid<Structure>& tiles) {
    const Grid<Structure> painted = tiles;
    for (const Point slot : painted.bounds()) {
        if (painted[slot] != Structure::Door) continue;
        std::vector<Point> shortest;
        for (const Dir facing : kDirs)
            if (auto way = wayThrough(painted, slot, facing);
                !way.empty() && (shortest.empty() || way.size() < shortest.size()))
                shortest = std::move(way);
        for (const Point tile : shortest) tiles[tile] = tile == shortest.back() ? Structure::Door : Structure::Floor;
    }
}

}  // namespace oddfloor
