#include <fmt/format.h>

#include "core/nav/regions.h"
#include "core/nav/route.h"
#include "core/validate/level_checks.h"
#include "core/validate/level_soft_locks.h"

namespace oddfloor {
namespace {

void checkAllReached(const TileMap& map, const Regions& regions, const Regions::Reach& reach, Problems& problems) {
    const auto regionAt = [&](Spot spot) { return regions.at({map.storeyNumber(), spot}); };
    const auto report = [&](const std::string& what, Point tile) {
        problems.push_back(error("unreachable", placeOf(map, tile), fmt::format("The player cannot reach {}.", what),
                                 "Open a way to it that is one tile wide."));
    };
    for (const Marker& marker : map.storey().markers)
        if (const int region = regionAt(marker.at); region != Regions::kNone && !reach.has(region))
            report(marker.kind == MarkerKind::Room ? "room " + marker.room : marker.id, marker.at.tile);
    std::set<int> reported;
    // A seam has dead ends that are only there to be seen; what must be reached of it is its triggers.
    const bool isAllReached = std::ssize(reach.places) == regions.count();
    for (const Corridor& corridor : isAllReached ? std::span<const Corridor>() : map.storey().corridors)
        for (const Point tile : tilesOf(corridor.cell))
            if (const int region = map[tile].inSeam() ? Regions::kNone : regionAt({tile});
                region != Regions::kNone && !reach.has(region) && reported.insert(region).second)
                report("this corridor", tile);
    for (const Trigger& trigger : map.triggers())
        if (const int region = regionAt({trigger.from.tiles.origin(), trigger.from.layer});
            !reach.has(region) && reported.insert(region).second)
            report(trigger.seam->id, trigger.from.tiles.origin());
}

void checkDoorsFaceStart(const LevelMap& map, const Regions& regions, const Regions::Reach& reach, Problems& problems) {
    for (const auto& door : everyOf(map.level(), &Storey::doors)) {
        if (door->latch.opensFrom == OpensFrom::Either) continue;
        const auto isReached = [&](bool isInside) {
            return reach.has(regions.at({door.storey, {(isInside ? door->inside() : door->outside()).origin()}}));
        };
        if (const bool opensInside = door->latch.opensFor(true); isReached(!opensInside) && !isReached(opensInside))
            problems.push_back(
                error("unreachable", placeOf(map.level(), door.storey, door->tiles.origin()),
                      fmt::format("This door of {} opens only from the side that the player cannot reach.", door->room),
                      "Turn it round, or open another way to that side."));
    }
}

void checkDoorsOpen(const LevelMap& map, const Regions::Puzzle& puzzle, int start, Problems& problems) {
    const int way = puzzle.graph.wayNeverOpened(start);
    if (way == LockGraph::kNone) return;
    const Move& move = *puzzle.moves[way];
    problems.push_back(
        error("key_unreachable", placeOf(map.level(), move.to.storey, move.to.spot.tile),
              fmt::format("The player cannot get the key to the {} lock.", toText(move.door.latch->locks)),
              "Put its key or switch on the near side of the door."));
}

void checkLocksSeal(const Level& level, const Regions& regions, const LockGraph& graph, int start, Problems& problems) {
    for (const auto& door : everyOf(level, &Storey::doors)) {
        if (door->latch.locks.empty()) continue;
        const Regions::Reach without = graph.reach(start, {}, door->latch.firstLock());
        if (without.has(regions.at({door.storey, {door->inside().origin()}})) &&
            without.has(regions.at({door.storey, {door->outside().origin()}})))
            problems.push_back(
                warning("lock_bypassed", placeOf(level, door.storey, door->tiles.origin()),
                        fmt::format("The player can get round this {} lock without its key.", door->latch.firstLock()),
                        "Lock or close the other ways in."));
    }
}

}  // namespace

Problems checkReach(const LevelIndex& index, Locking locking) {
    const LevelMap& map = index.map();
    const Level& level = map.level();
    const auto start = locationOf(level, MarkerKind::Start);
    if (!start || !map.isFree(*start)) return {};
    const Regions& regions = index.regions();
    const Regions::Puzzle puzzle = regions.puzzle();
    const Regions::Reach reach = puzzle.graph.reach(regions.at(*start));
    Problems problems;
    checkDoorsFaceStart(map, regions, reach, problems);
    checkDoorsOpen(map, puzzle, regions.at(*start), problems);
    // Whatever lies behind such a door follows from that.
    if (!problems.empty()) return problems;
    for (const TileMap& storey : map) checkAllReached(storey, regions, reach, problems);
    if (!problems.empty()) return problems;
    if (puzzle.graph.hasExit(reach)) append(problems, checkSoftLocks(index, puzzle, *start));
    if (locking == Locking::MustSeal) checkLocksSeal(level, regions, puzzle.graph, regions.at(*start), problems);
    return problems;
}

Problems checkRouteLength(const LevelIndex& index, int least) {
    const Level& level = index.level();
    const Location exit = *locationOf(level, MarkerKind::Exit);
    if (least == 0 || manhattan(locationOf(level, MarkerKind::Start)->spot.tile, exit.spot.tile) > least) return {};
    const auto length = std::ssize(index.shortestRoute()) - 1;
    if (length > least) return {};
    return {error("exit_too_near", placeOf(level, exit.storey, exit.spot.tile),
                  fmt::format("The exit is only {} m from the start.", length), "Raise size.")};
}

}  // namespace oddfloor
