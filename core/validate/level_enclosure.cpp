#include <fmt/format.h>
#include <set>

#include "core/validate/level_checks.h"

namespace oddfloor {
namespace {

/// Floor may run on into its own room, from corridor to corridor, and through a doorway.
bool mayRunOn(const TileMap::Tile& here, const TileMap::Tile& next, int rooms) {
    // Without a branch, as it is asked four times of every tile and cannot be predicted.
    return (next.structure != Structure::Outside) &
           ((next.structure != Structure::Floor) | (here.structure == Structure::Door) |
            (std::min(here.space, rooms) == std::min(next.space, rooms)));
}

void checkGaps(const TileMap& map, Rect tiles, int space, Problems& problems) {
    const auto rooms = static_cast<int>(map.storey().rooms.size());
    for (const Point tile : tiles) {
        const TileMap::Tile& here = map.within(tile);
        if (here.space != space || here.surfaceCount == 0) continue;
        DirSet closed = here.plain && (space >= rooms || here.inThinRoom()) ? here.walls : DirSet();
        forEachDir([&](Dir side) { closed.addIf(mayRunOn(here, map.within(tile + side), rooms), side); });
        if (closed == kAllDirs) continue;

        for (const Dir side : kDirs) {
            if (closed.has(side) || map.isWalledOff(tile, side) || map.hasDoorway(tile, side)) continue;
            problems.push_back(
                error("gap", placeOf(map, tile),
                      fmt::format("There is a gap on the {} side of {}.", nameOf(side), map.nameOfSpace(space)),
                      "Close it with a wall or a door."));
        }
    }
}

void checkOpenSides(const TileMap& map, const Corridor& corridor, Problems& problems) {
    DirSet leadingOn;
    forEachDir([&](Dir side) {
        for (const Point tile :
             {cornerOf(tilesOf(corridor.cell), side), cornerOf(tilesOf(corridor.cell), turnedLeft(side))})
            leadingOn.addIf(allHold(map.within(tile + side).surfaceCount > 0, !map.within(tile).walls.has(side)), side);
    });
    if (leadingOn.includes(corridor.open)) return;

    for (const Dir side : kDirs) {
        if (corridor.open.has(side) && !leadingOn.has(side))
            problems.push_back(error("corridor_leads_nowhere", placeOf(map, tilesOf(corridor.cell).origin()),
                                     fmt::format("The corridor's open {} side leads nowhere.", nameOf(side)),
                                     "Close that side, or continue the corridor."));
    }
}

}  // namespace

Problems checkEnclosure(const TileMap& map) {
    Problems problems;
    int space = 0;
    for (const Room& room : map.storey().rooms) checkGaps(map, room.tiles.bounds(), space++, problems);
    for (const Corridor& corridor : map.storey().corridors) {
        checkGaps(map, tilesOf(corridor.cell), space++, problems);
        checkOpenSides(map, corridor, problems);
    }
    // Two tiles of one cell give the same words.
    problems.erase(std::unique(problems.begin(), problems.end()), problems.end());
    return problems;
}

Problems checkOverlaps(const TileMap& map) {
    Problems problems;
    std::set<std::pair<int, int>> reported;
    for (const TileMap::Overlap& overlap : map.overlaps())
        if (reported.emplace(overlap.first, overlap.second).second)
            problems.push_back(error(
                "spaces_overlap", placeOf(map, overlap.tile),
                fmt::format("Here {} overlaps {}.", map.nameOfSpace(overlap.first), map.nameOfSpace(overlap.second)),
                "Move one of them."));
    return problems;
}

}  // namespace oddfloor
