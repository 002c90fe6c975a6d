#include "core/level/route.h"

namespace oddfloor {

Distances::Distances(const TileMap& map, const std::vector<Spot>& from, const Seam* avoided, int farthest)
    : map_(&map), visits_(map.spotCount()) {
    std::vector<Spot> reached;
    const auto reach = [&](Spot spot, int steps, Spot before) {
        Visit& known = visits_[map.numberOf(spot)];
        if (known.steps != kUnreached) return;
        known = {steps, before};
        reached.push_back(spot);
    };
    for (const Spot spot : from)
        if (map.isFree(spot)) reach(spot, 0, spot);
    const Movement movement(map);
    std::vector<Spot> frontier;
    std::multimap<int, std::pair<Spot, Spot>> underWay;
    for (int steps = 1; steps <= farthest && !(reached.empty() && underWay.empty()); ++steps) {
        frontier.swap(reached);
        reached.clear();
        for (const Spot spot : frontier) {
            movement.forEachMove(spot, [&](const Move& move) {
                if (!move.trigger)
                    reach(move.to, steps, spot);
                else if (move.trigger->seam != avoided)
                    underWay.emplace(steps - 1 + move.length(), std::pair{spot, move.to});
            });
        }
        for (; !underWay.empty() && underWay.begin()->first == steps; underWay.erase(underWay.begin()))
            reach(underWay.begin()->second.second, steps, underWay.begin()->second.first);
    }
}

std::vector<Spot> Distances::wayTo(Spot spot) const {
    if (to(spot) == kUnreached) return {};
    std::vector<Spot> way{spot};
    while (to(way.back()) > 0) way.push_back(visits_[map_->numberOf(way.back())].before);
    std::ranges::reverse(way);
    return way;
}

std::optional<Spot> spotOf(const Level& level, MarkerKind kind) {
    const auto marker = std::ranges::find(level.markers, kind, &Marker::kind);
    return marker == level.markers.end() ? std::nullopt : std::optional(marker->at);
}

std::vector<Spot> shortestRoute(const TileMap& map, const Seam* avoided) {
    const auto start = spotOf(map.level(), MarkerKind::Start);
    const auto exit = spotOf(map.level(), MarkerKind::Exit);
    return start && exit ? Distances(map, {*start}, avoided).wayTo(*exit) : std::vector<Spot>();
}

const Trigger* triggerBetween(const TileMap& map, Spot from, Spot to) {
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
