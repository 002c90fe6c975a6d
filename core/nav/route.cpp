#include "core/nav/route.h"

#include "core/nav/regions.h"

namespace oddfloor {

namespace {

/// The shortest of the ways to each exit; empty if there is none.
template <class WayTo>
std::vector<Spot> toNearestExit(const Level& level, WayTo wayTo) {
    std::vector<Spot> best;
    for (const Marker& marker : level.markers) {
        if (marker.kind != MarkerKind::Exit) continue;
        if (std::vector<Spot> way = wayTo(marker.at); best.empty() || (!way.empty() && way.size() < best.size()))
            best = std::move(way);
    }
    return best;
}

std::vector<Spot> playedRouteTo(const TileMap& map, const Regions& regions, Spot start, Spot exit) {
    const Level& level = map.level();
    std::vector<std::pair<const Marker*, bool>> keys;
    for (const Marker& marker : level.markers)
        if (const std::string_view lock = lockOpenedBy(marker); !lock.empty())
            keys.emplace_back(&marker, regions.reach(regions.at(start), {}, lock).has(regions.at(exit)));

    Distances distances(map);
    std::vector<Spot> route{start};
    for (Keys held; route.back() != exit;) {
        distances.restart({route.back()}, {.keys = &held, .goal = exit});
        const auto reluctance = [&](const auto& entry) {
            const auto& [key, isSpare] = entry;
            return std::tuple{distances.to(key->at) == Distances::kUnreached || held.contains(lockOpenedBy(*key)),
                              isSpare, distances.to(key->at)};
        };
        Spot goal = exit;
        if (distances.to(goal) == Distances::kUnreached) {
            const auto nearest = std::ranges::min_element(keys, {}, reluctance);
            if (nearest == keys.end() || std::get<0>(reluctance(*nearest))) return {};
            held.insert(lockOpenedBy(*nearest->first));
            goal = nearest->first->at;
        }
        const std::vector<Spot> leg = distances.wayTo(goal);
        route.insert(route.end(), leg.begin() + 1, leg.end());
    }
    return route;
}

}  // namespace

std::optional<Spot> spotOf(const Level& level, MarkerKind kind) {
    const auto marker = std::ranges::find(level.markers, kind, &Marker::kind);
    return marker == level.markers.end() ? std::nullopt : std::optional(marker->at);
}

std::vector<Spot> shortestRoute(const TileMap& map, const Seam* avoided) {
    const auto start = spotOf(map.level(), MarkerKind::Start);
    if (!start) return {};
    const Level& level = map.level();
    const bool hasOneExit = std::ranges::count(level.markers, MarkerKind::Exit, &Marker::kind) == 1;
    const Distances distances(
        map, {*start}, {.avoided = avoided, .goal = hasOneExit ? spotOf(level, MarkerKind::Exit) : std::nullopt});
    return toNearestExit(map.level(), [&](Spot exit) { return distances.wayTo(exit); });
}

std::vector<Spot> routeByKeys(const TileMap& map, const Regions& regions) {
    const auto start = spotOf(map.level(), MarkerKind::Start);
    if (!start) return {};
    return toNearestExit(map.level(), [&](Spot exit) { return playedRouteTo(map, regions, *start, exit); });
}

const Trigger* triggerBetween(const TileMap& map, Spot from, Spot to) {
    if (map[from.tile].gates.empty()) return nullptr;
    for (const Dir dir : kDirs)
        if (const Trigger* trigger = map.triggerAt(from, dir); trigger && trigger->landingFrom(from.tile) == to)
            return trigger;
    return nullptr;
}

bool passesThrough(const TileMap& map, const std::vector<Spot>& way, const Seam& seam) {
    return way.end() != std::ranges::adjacent_find(way, [&](Spot from, Spot to) {
               const Trigger* trigger = triggerBetween(map, from, to);
               return trigger && trigger->seam == &seam;
           });
}

}  // namespace oddfloor
