#include "core/generate/populate/free_tiles.h"

#include <algorithm>

#include "core/nav/route.h"

namespace oddfloor {

FreeTiles::FreeTiles(const LevelIndex& index)
    : map_(index.map()),
      regions_(index.regions()),
      reach_(regions_.reachUnlocked(regions_.at(*spotOf(index.level(), MarkerKind::Start)))),
      taken_(map_.bounds()) {
    for (const Marker& marker : index.level().markers) take(marker.at.tile);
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
