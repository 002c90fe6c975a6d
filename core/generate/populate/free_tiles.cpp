#include "core/generate/populate/free_tiles.h"

#include <algorithm>

#include "core/nav/route.h"

namespace oddfloor {

FreeTiles::FreeTiles(const LevelIndex& index)
    : map_(index.map()),
      regions_(index.regions()),
      reach_(regions_.reachUnlocked(regions_.at(*locationOf(index.level(), MarkerKind::Start)))),
      taken_(index.level().storeys.size(), Mask(map_.bounds())) {
    for (const auto& marker : everyOf(index.level(), &Storey::markers)) take(marker.storey, marker->at.tile);
}

std::vector<Point> FreeTiles::in(int storey, const Room& room) const {
    std::vector<Point> tiles;
    for (const Point tile : room.tiles.bounds())
        if (room.tiles[tile] == Structure::Floor && has(storey, tile)) tiles.push_back(tile);
    return tiles;
}

int FreeTiles::wallsBeside(int storey, Point tile) const {
    return static_cast<int>(std::ranges::count_if(
        kDirs, [&](Dir side) { return map_[storey][tile].walls.has(side) || !map_[storey].isFree({tile + side}); }));
}

}  // namespace oddfloor
