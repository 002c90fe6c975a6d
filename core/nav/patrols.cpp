#include "core/nav/patrols.h"

#include <algorithm>
#include <map>

namespace oddfloor {

bool PatrolPath::hears(OnStorey<const Marker> prop) const {
    const double radius = prop->number(kNoiseProperty);
    return std::ranges::any_of(path, [&](Location location) {
        const Point away = location.spot.tile - prop->at.tile;
        return location.storey == prop.storey && away.x * away.x + away.y * away.y <= radius * radius;
    });
}

std::vector<PatrolPath> patrolPathsOf(const LevelMap& map) {
    const Level& level = map.level();
    if (level.patrols.empty()) return {};
    std::map<std::string_view, Location> locations;
    for (const auto& marker : everyOf(level, &Storey::markers)) locations.emplace(marker->id, marker.location());

    Distances distances(map);
    std::vector<PatrolPath> patrols;
    for (const Patrol& patrol : level.patrols) {
        if (!locations.contains(patrol.guard)) continue;
        std::vector<Location>& path = patrols.emplace_back(PatrolPath{&patrol, {locations.at(patrol.guard)}}).path;
        const auto walkTo = [&](const std::string& id) {
            if (!locations.contains(id)) return;
            distances.restart({path.back()}, {.goal = locations.at(id)});
            if (const std::vector<Location> leg = distances.wayTo(locations.at(id)); !leg.empty())
                path.insert(path.end(), leg.begin() + 1, leg.end());
        };
        std::ranges::for_each(patrol.waypoints, walkTo);
        walkTo(patrol.guard);
    }
    return patrols;
}

std::vector<std::string> hearersOf(OnStorey<const Marker> prop, std::span<const PatrolPath> patrols) {
    std::vector<std::string> guards;
    for (const PatrolPath& patrol : patrols)
        if (patrol.hears(prop)) guards.push_back(patrol.patrol->guard);
    return guards;
}

}  // namespace oddfloor
