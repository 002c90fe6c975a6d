#include <fmt/format.h>

#include "core/nav/regions.h"
#include "core/nav/route.h"
#include "core/validate/level_checks.h"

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

void checkKeysReached(const LevelMap& map, const Regions::Reach& reach, Problems& problems) {
    const Level& level = map.level();
    for (const auto& door : doorsOf(map))
        if (!door->lock.empty() && !reach.keys.contains(door->lock))
            problems.push_back(error("key_unreachable", placeOf(level, door.storey, door->tiles.origin()),
                                     fmt::format("The player cannot get the key to the {} lock.", door->lock),
                                     "Put its key on the near side of the door."));
}

void checkLocksSeal(const Level& level, const Regions& regions, int start, Problems& problems) {
    for (const auto& door : everyOf(level, &Storey::doors)) {
        if (door->lock.empty()) continue;
        const Regions::Reach without = regions.reach(start, {}, door->lock);
        if (without.has(regions.at({door.storey, {door->inside().origin()}})) &&
            without.has(regions.at({door.storey, {door->outside().origin()}})))
            problems.push_back(
                warning("lock_bypassed", placeOf(level, door.storey, door->tiles.origin()),
                        fmt::format("The player can get round this {} lock without its key.", door->lock),
                        "Lock or close the other ways in."));
    }
}

/// After a drop or a teleport, the player holds for certain only the keys that it took to get there.
void checkNoTraps(const Level& level, const Regions& regions, int start, const Regions::Reach& reach,
                  Problems& problems) {
    std::set<std::pair<int, int>> tried;
    for (const auto& [from, move] : regions.passages()) {
        const int landing = regions.at(move.to);
        if (move.gait == Gait::Unlock || !reach.has(from) || !tried.emplace(from, landing).second) continue;
        // Whoever can come straight back has lost nothing, whichever keys got them here.
        if (regions.reach(landing).has(from)) continue;
        Keys certain;
        for (const std::string_view key : reach.keys)
            if (!regions.reach(start, {}, key).has(from)) certain.insert(key);
        const Regions::Reach onward = regions.reach(landing, certain);
        const auto isReachedExit = [&](const auto& marker) {
            return marker->kind == MarkerKind::Exit && onward.has(regions.at(marker.location()));
        };
        if (std::ranges::none_of(everyOf(level, &Storey::markers), isReachedExit))
            problems.push_back(error("player_trapped", placeOf(level, move.to.storey, move.to.spot.tile),
                                     "A player who lands here may never reach the exit.",
                                     "Add a way back, or put the keys that lie behind ahead."));
    }
}

}  // namespace

Problems checkReach(const LevelIndex& index, Locking locking) {
    const LevelMap& map = index.map();
    const Level& level = map.level();
    const auto start = locationOf(level, MarkerKind::Start);
    if (!start || !map.isFree(*start)) return {};
    const Regions& regions = index.regions();
    const Regions::Reach reach = regions.reach(regions.at(*start));
    Problems problems;
    for (const TileMap& storey : map) checkAllReached(storey, regions, reach, problems);
    checkKeysReached(map, reach, problems);
    if (!problems.empty()) return problems;
    checkNoTraps(level, regions, regions.at(*start), reach, problems);
    if (locking == Locking::MustSeal) checkLocksSeal(level, regions, regions.at(*start), problems);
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
