#include "core/level/decks.h"

#include <map>
#include <set>

namespace oddfloor {
namespace {

constexpr int kRailingHeight = 100;

/// Stairs climb from their front to their back.
void addFlight(Fabric& fabric, Rect tiles, Dir uphill, const std::function<int(Point)>& ceilingAt) {
    const Point foot = edgeOf(tiles, opposite(uphill)).origin();
    for (const Point tile : tiles) {
        const int floor =
            kFlightRise * (runsNorthSouth(uphill) ? std::abs(tile.y - foot.y) : std::abs(tile.x - foot.x));
        fabric.stacks.push_back({tile, {{floor, ceilingAt(tile), kFlightRise, uphill}}});
        for (const Dir side : {turnedLeft(uphill), turnedRight(uphill)})
            if (!tiles.contains(tile + side) && ceilingAt(tile + side) > 0)
                fabric.walls.push_back({tile, side, floor, floor + kFlightRise + kRailingHeight, true});
    }
}

}  // namespace

Fabric decksOf(const Level& level, const std::function<int(Point)>& ceilingAt) {
    Fabric fabric;
    const auto isDeck = [](const auto& entry) { return isDeckRole(entry.second.role); };
    if (std::ranges::none_of(level.catalog.objects, isDeck)) return fabric;

    std::set<Point> decks;
    std::set<std::pair<Point, Dir>> stairHeads;
    for (const Object& object : level.objects) {
        const auto kind = level.catalog.objects.find(object.kind);
        if (kind == level.catalog.objects.end() || !isDeck(*kind)) continue;
        const Rect tiles = level.tilesOf(object);
        if (kind->second.role == ObjectRole::Catwalk) {
            for (const Point tile : tiles) decks.insert(tile);
            continue;
        }
        addFlight(fabric, tiles, opposite(object.facing), ceilingAt);
        for (const Point tile : edgeOf(tiles, opposite(object.facing)))
            stairHeads.emplace(tile + opposite(object.facing), object.facing);
    }
    for (const Point tile : decks) {
        fabric.stacks.push_back({tile, {{0, kDeckHeight - kDeckThickness}, {kDeckHeight, ceilingAt(tile)}}});
        for (const Dir side : kDirs)
            if (!decks.contains(tile + side) && !stairHeads.contains({tile, side}) && ceilingAt(tile + side) > 0)
                fabric.walls.push_back({tile, side, kDeckHeight, kDeckHeight + kRailingHeight, true});
    }
    return fabric;
}

}  // namespace oddfloor
