#include "core/metrics/shape.h"

#include "core/base/disjoint_sets.h"
#include "core/level/seams.h"

namespace oddfloor {
namespace {

/// Neither an illusion space nor a portal's recess.
bool isReal(const TileMap& map, Point tile) {
    if (!map.within(tile).inSeam) return true;
    const Corridor* corridor = map.corridorAt(tile);
    return !corridor || (corridor->open.size() > 1 && !map.level().illusionAt(tile));
}

}  // namespace

FloorCount countFloor(const TileMap& map) {
    const Level& level = map.level();
    FloorCount count;
    for (const Point cell : cellsAround(map.bounds())) {
        int floor = 0;
        for (const Point tile : tilesOf(cell).clipped(map.bounds())) {
            const int isFloor = allHold(map.within(tile).surfaceCount > 0, isReal(map, tile));
            floor += isFloor;
            count.corridor += isFloor & static_cast<int>(map.within(tile).space >= std::ssize(level.rooms));
        }
        const Anomaly anomaly = level.anomalies.valueOr(cell);
        count.all += floor;
        count.space += anomaly == Anomaly::Space ? floor : 0;
        count.time += anomaly == Anomaly::Time ? floor : 0;
    }
    return count;
}

int countDeadEnds(const TileMap& map) {
    return static_cast<int>(std::ranges::count_if(map.level().corridors, [&](const Corridor& corridor) {
        return corridor.open.size() <= 1 && isReal(map, tilesOf(corridor.cell).origin());
    }));
}

// Each link between two spaces that are joined already closes a circuit.
int countCircuits(const TileMap& map) {
    const Level& level = map.level();
    DisjointSets joined(level.rooms.size() + level.corridors.size());
    int circuits = 0;
    const auto link = [&](Point tile, Point other) {
        const auto [from, to] = std::pair{map[tile].space, map[other].space};
        if (from != TileMap::kNoSpace && to != TileMap::kNoSpace && !joined.join(from, to)) ++circuits;
    };
    const auto corridorIn = [&](Point cell) { return map.corridorAt(tilesOf(cell).origin()); };
    const auto opens = [&](Point cell, Dir side) {
        return corridorIn(cell) && corridorIn(cell)->open.has(side) && corridorIn(cell + side);
    };
    for (const Corridor& corridor : level.corridors) {
        const Point cell = corridor.cell;
        if (!isReal(map, tilesOf(cell).origin())) continue;
        for (const Dir side : {Dir::North, Dir::East})
            if (opens(cell, side)) link(tilesOf(cell).origin(), tilesOf(cell + side).origin());
        const bool roundAPillar = opens(cell, Dir::North) && opens(cell, Dir::East) &&
                                  opens(cell + Dir::North, Dir::East) && opens(cell + Dir::East, Dir::North);
        if (roundAPillar) --circuits;
    }
    for (const Door& door : level.doors) link(door.inside().origin(), door.outside().origin());
    for (const Seam& seam : level.seams)
        if (seam.kind == SeamKind::Portal) link(seam.path.front(), seam.path.back());
    return circuits;
}

int longestSightline(const TileMap& map) {
    int longest = 0;
    int alongRow = 0;
    std::vector<int> alongColumns(map.bounds().width);
    for (const Point tile : map.bounds()) {
        const TileMap::Tile& here = map.within(tile);
        int& alongColumn = alongColumns[tile.x - map.bounds().x];
        bool isOpen = here.surfaceCount > 0;
        DirSet cut = here.walls;
        if (isOpen & (here.inSeam | !here.plain)) [[unlikely]] {
            isOpen = !here.inSeam || (here.surfaceCount == 1 && isReal(map, tile));
            for (const Dir side : {Dir::West, Dir::South}) {
                if (!here.plain && cut.has(side) && map.wallAt(tile, side)->railing) cut.remove(side);
                cut.addIf(here.gates.has(side), side);
            }
        }

        // Without a branch, as walls cannot be predicted.
        alongRow = (alongRow * static_cast<int>(!cut.has(Dir::West)) + 1) * static_cast<int>(isOpen);
        alongColumn = (alongColumn * static_cast<int>(!cut.has(Dir::South)) + 1) * static_cast<int>(isOpen);
        longest = std::max(longest, std::max(alongRow, alongColumn));
    }
    return longest;
}

}  // namespace oddfloor
