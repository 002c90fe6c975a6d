#include "core/metrics/pacing.h"

#include "core/nav/route.h"

namespace oddfloor {

namespace {

int backtrackingOf(const LevelMap& map, std::span<const Location> route) {
    std::vector<std::vector<bool>> isLeft;
    for (const TileMap& storey : map)
        isLeft.emplace_back(storey.storey().rooms.size() + storey.storey().corridors.size());
    const auto spaceOf = [&](Location at) { return std::pair{at.storey, map[at.storey][at.spot.tile].space}; };
    int metres = 0;
    for (size_t i = 1; i < route.size(); ++i) {
        const auto [from, to] = std::pair{spaceOf(route[i - 1]), spaceOf(route[i])};
        if (from != to) isLeft[from.first][from.second] = true;
        // The player does not know that a seam has them pass a place twice.
        if (isLeft[to.first][to.second] && !map[to.first][route[i].spot.tile].inSeam()) ++metres;
    }
    return metres;
}

}  // namespace

Pacing pacingOf(const LevelIndex& index) {
    const LevelMap& map = index.map();
    const Level& level = map.level();
    const std::vector<Location> route = index.playedRoute();
    Pacing pacing;
    std::vector<int> along{0};
    pacing.backtracking = backtrackingOf(map, route);
    for (size_t i = 1; i < route.size(); ++i) {
        const Trigger* trigger = triggerBetween(map, route[i - 1], route[i]);
        const int from = pacing.length;
        along.push_back(pacing.length += stepsBetween(map, route[i - 1], route[i]));
        if (trigger && !level.illusionAt(route[i - 1].storey, route[i - 1].spot.tile))
            pacing.seams.push_back({from, trigger->seam->kind, trigger->seam->id});

        const Anomaly anomaly = level.anomalyAt(route[i].storey, route[i].spot.tile);
        Pacing::Stretch* last = pacing.anomalies.empty() ? nullptr : &pacing.anomalies.back();
        if (last && last->to == from && last->anomaly == anomaly)
            last->to = pacing.length;
        else if (anomaly != Anomaly::Plain)
            pacing.anomalies.push_back({from, pacing.length, anomaly});
    }
    const Distances fromRoute(map, route, {.farthest = kNearRoute});
    for (const auto& marker : everyOf(level, &Storey::markers))
        if (marker->kind == MarkerKind::Enemy && fromRoute.to(marker.location()) != Distances::kUnreached)
            pacing.enemies.push_back(
                along[std::ranges::find(route, fromRoute.wayTo(marker.location()).front()) - route.begin()]);
    std::ranges::sort(pacing.enemies);
    return pacing;
}

}  // namespace oddfloor
