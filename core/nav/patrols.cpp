#include "core/nav/patrols.h"

#include <algorithm>
#include <map>

namespace oddfloor {

bool PatrolPath::hears(const Marker& prop) const {
    const double radius = prop.number(kNoiseProperty);
    return std::ranges::any_of(path, [&](Spot spot) {
        const Point away = spot.tile - prop.at.tile;
        return away.x * away.x + away.y * away.y <= radius * radius;
    });
}

std::vector<PatrolPath> patrolPathsOf(const TileMap& map) {
    const Level& level = map.level();
    if (level.patrols.empty()) return {};
    std::map<std::string_view, Spot> spots;
    for (const Marker& marker : level.markers) spots.emplace(marker.id, marker.at);

    Distances distances(map);
    std::vector<PatrolPath> patrols;
    for (const Patrol& patrol : level.patrols) {
        if (!spots.contains(patrol.guard)) continue;
        std::vector<Spot>& path = patrols.emplace_back(PatrolPath{&patrol, {spots.at(patrol.guard)}}).path;
        const auto walkTo = [&](const std::string& id) {
            if (!spots.contains(id)) return;
            distances.restart({path.back()}, {.goal = spots.at(id)});
            if (const std::vector<Spot> leg = distances.wayTo(spots.at(id)); !leg.empty())
                path.insert(path.end(), leg.begin() + 1, leg.end());
        };
        std::ranges::for_each(patrol.waypoints, walkTo);
        walkTo(patrol.guard);
    }
    return patrols;
}

std::vector<std::string> hearersOf(const Marker& prop, std::span<const PatrolPath> patrols) {
    std::vector<std::string> guards;
    for (const PatrolPath& patrol : patrols)
        if (patrol.hears(prop)) guards.push_back(patrol.patrol->guard);
    return guards;
}

}  // namespace oddfloor
