#include "core/metrics/differences.h"

#include <set>

namespace oddfloor {
namespace {

auto buildOf(const TileMap& map, Point tile) {
    const TileMap::Tile& here = map[tile];
    const bool built = here.space != TileMap::kNoSpace;
    return std::tuple{here.structure,    map.roomAt(tile) != nullptr,
                      here.surfaceCount, built ? here.walls : DirSet{},
                      here.gates,        built ? map.anomalyAt(tile) : Anomaly::Plain};
}

using Things = std::map<Point, std::multiset<std::tuple<std::string_view, Dir, Properties>>>;

Things thingsOf(const TileMap& map) {
    const Storey& storey = map.storey();
    Things things;
    for (const Object& object : storey.objects)
        for (const Point tile : map.level().tilesOf(object))
            things[tile].emplace(object.kind, object.facing, Properties());
    for (const Marker& marker : storey.markers)
        things[marker.at.tile].emplace(nameOf(marker.kind), marker.facing, marker.properties);
    return things;
}

void addDiffering(const TileMap& one, const TileMap& other, std::vector<Location>& tiles) {
    Things here = thingsOf(one);
    Things there = thingsOf(other);

    for (const Point tile : one.bounds().united(other.bounds())) {
        if (one.illusionAt(tile) || other.illusionAt(tile)) continue;
        if (buildOf(one, tile) != buildOf(other, tile) ||
            ((here.contains(tile) || there.contains(tile)) && here[tile] != there[tile]))
            tiles.push_back({other.storeyNumber(), {tile}});
    }
}

}  // namespace

std::vector<Location> differingTiles(const LevelMap& one, const LevelMap& other) {
    const Level bare;
    std::vector<Location> tiles;
    for (const TileMap& map : other) {
        if (map.storeyNumber() < one.level().storeyCount())
            addDiffering(one[map.storeyNumber()], map, tiles);
        else
            addDiffering(TileMap(bare, 0), map, tiles);
    }
    return tiles;
}

}  // namespace oddfloor
