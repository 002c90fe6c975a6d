#include "core/metrics/differences.h"

#include <set>

namespace oddfloor {
namespace {

auto buildOf(const TileMap& map, Point tile) {
    const TileMap::Tile& here = map[tile];
    const bool built = here.space != TileMap::kNoSpace;
    return std::tuple{here.structure,    map.roomAt(tile) != nullptr,
                      here.surfaceCount, built ? here.walls : DirSet{},
                      here.gates,        built ? map.level().anomalyAt(tile) : Anomaly::Plain};
}

using Things = std::map<Point, std::multiset<std::tuple<std::string_view, Dir, Properties>>>;

Things thingsOf(const Level& level) {
    Things things;
    for (const Object& object : level.objects)
        for (const Point tile : level.tilesOf(object)) things[tile].emplace(object.kind, object.facing, Properties());
    for (const Marker& marker : level.markers)
        things[marker.at.tile].emplace(nameOf(marker.kind), marker.facing, marker.properties);
    return things;
}

}  // namespace

std::vector<Point> differingTiles(const TileMap& one, const TileMap& other) {
    Things here = thingsOf(one.level());
    Things there = thingsOf(other.level());
    std::vector<Point> tiles;
    for (const Point tile : one.bounds().united(other.bounds())) {
        if (one.level().illusionAt(tile) || other.level().illusionAt(tile)) continue;
        if (buildOf(one, tile) != buildOf(other, tile) ||
            ((here.contains(tile) || there.contains(tile)) && here[tile] != there[tile]))
            tiles.push_back(tile);
    }
    return tiles;
}

}  // namespace oddfloor
