#include "core/generate/populate/free_tiles.h"

#include <algorithm>

#include "core/nav/route.h"

namespace oddfloor {

FreeTiles::FreeTiles(const TileMap& map) : FreeTiles(map, Distances(map, {*spotOf(map.level(), MarkerKind::Start)})) {}

FreeTiles::FreeTiles(const TileMap& map, const Distances& reached) : map_(map), free_(map.bounds()) {
    for (const Point tile : map.bounds())
        free_[tile] = !map.within(tile).inSeam && map.within(tile).role == ObjectRole::Furniture &&
                      reached.to({tile}) != Distances::kUnreached;
    for (const Marker& marker : map.level().markers) take(marker.at.tile);
}

std::vector<Point> FreeTiles::in(const Room& room) const {
    std::vector<Point> tiles;
    for (const Point tile : room.tiles.bounds())
        if (room.tiles[tile] == Structure::Floor && has(tile)) tiles.push_back(tile);
    return tiles;
}

int FreeTiles::wallsBeside(Point tile) const {
    return static_cast<int>(std::ranges::count_if(
        kDirs, [&](Dir side) { return map_[tile].walls.has(side) || !map_.isFree({tile + side}); }));
}

}  // namespace oddfloor
