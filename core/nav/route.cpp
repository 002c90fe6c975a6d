#include "core/nav/route.h"

#include "core/nav/regions.h"

namespace oddfloor {

namespace {

/// The shortest of the ways to each exit; empty if there is none.
template <class WayTo>
std::vector<Location> toNearestExit(const Level& level, WayTo wayTo) {
    std::vector<Location> best;
    for (const auto& marker : everyOf(level, &Storey::markers)) {
        if (marker->kind != MarkerKind::Exit) continue;
        if (std::vector<Location> way = wayTo(marker.location());
            best.empty() || (!way.empty() && way.size() < best.size()))
            best = std::move(way);
    }
    return best;
}

std::vector<Location> playedRouteTo(const LevelMap& map, const Regions& regions, Location start, Location exit) {
    const Level& level = map.level();
    std::vector<std::pair<OnStorey<const Marker>, bool>> keys;
    for (const auto& marker : everyOf(level, &Storey::markers))
        if (const std::string_view lock = lockOpenedBy(*marker); !lock.empty())
            keys.emplace_back(marker, regions.reach(regions.at(start), {}, lock).has(regions.at(exit)));

    Distances distances(map);
    std::vector<Location> route{start};
    for (Keys held; route.back() != exit;) {
        distances.restart({route.back()}, {.keys = &held, .goal = exit});
        const auto reluctance = [&](const auto& entry) {
            const auto& [key, isSpare] = entry;
            return std::tuple{
                distances.to(key.location()) == Distances::kUnreached || held.contains(lockOpenedBy(*key)), isSpare,
                distances.to(key.location())};
        };
        Location goal = exit;
        if (distances.to(goal) == Distances::kUnreached) {
            const auto nearest = std::ranges::min_element(keys, {}, reluctance);
            if (nearest == keys.end() || std::get<0>(reluctance(*nearest))) return {};
            held.insert(lockOpenedBy(*nearest->first));
            goal = nearest->first.location();
        }
        const std::vector<Location> leg = distances.wayTo(goal);
        route.insert(route.end(), leg.begin() + 1, leg.end());
    }
    return route;
}

}  // namespace

std::vector<Location> shortestRoute(const LevelMap& map, const Seam* avoided) {
    const auto start = locationOf(map.level(), MarkerKind::Start);
    if (!start) return {};
    const Level& level = map.level();
    const bool hasOneExit = countOf(level, &Storey::markers, MarkerKind::Exit, &Marker::kind) == 1;
    const Distances distances(
        map, {*start}, {.avoided = avoided, .goal = hasOneExit ? locationOf(level, MarkerKind::Exit) : std::nullopt});
    return toNearestExit(map.level(), [&](Location exit) { return distances.wayTo(exit); });
}

std::vector<Location> routeByKeys(const LevelMap& map, const Regions& regions) {
    const auto start = locationOf(map.level(), MarkerKind::Start);
    if (!start) return {};
    return toNearestExit(map.level(), [&](Location exit) { return playedRouteTo(map, regions, *start, exit); });
}

const Trigger* triggerBetween(const LevelMap& map, Location from, Location to) {
    const TileMap& storey = map[from.storey];
    if (storey[from.spot.tile].gates.empty()) return nullptr;
    for (const Dir dir : kDirs)
        if (const Trigger* trigger = storey.triggerAt(from.spot, dir);
            trigger && trigger->landingFrom(from.spot.tile) == to)
            return trigger;
    return nullptr;
}

int stepsBetween(const LevelMap& map, Location from, Location to) {
    if (const Trigger* trigger = triggerBetween(map, from, to)) return stepsThrough(*trigger);
    return from.storey != to.storey && from.spot == to.spot ? stepsOfRide(map.level(), from.storey, to.storey) : 1;
}

bool passesThrough(const LevelMap& map, const std::vector<Location>& way, const Seam& seam) {
    return way.end() != std::ranges::adjacent_find(way, [&](Location from, Location to) {
               const Trigger* trigger = triggerBetween(map, from, to);
               return trigger && trigger->seam == &seam;
           });
}

}  // namespace oddfloor
