#include "core/analysis/pacing.h"

#include "core/level/route.h"

namespace oddfloor {

Pacing pacingOf(const TileMap& map) {
    const Level& level = map.level();
    const auto start = spotOf(level, MarkerKind::Start);
    const auto exit = spotOf(level, MarkerKind::Exit);
    if (!start || !exit) return {};
    const Distances fromStart(map, {*start});
    const std::vector<Spot> route = fromStart.wayTo(*exit);
    Pacing pacing;
    for (size_t i = 1; i < route.size(); ++i) {
        const int from = std::exchange(pacing.length, fromStart.to(route[i]));
        if (const Trigger* trigger = triggerBetween(map, route[i - 1], route[i]); trigger && !trigger->inIllusion)
            pacing.seams.push_back({from, trigger->seam->kind, trigger->seam->id});
        const Anomaly anomaly = level.anomalyAt(route[i].tile);
        Pacing::Stretch* last = pacing.anomalies.empty() ? nullptr : &pacing.anomalies.back();
        if (last && last->to == from && last->anomaly == anomaly)
            last->to = pacing.length;
        else if (anomaly != Anomaly::Plain)
            pacing.anomalies.push_back({from, pacing.length, anomaly});
    }
    const Distances fromRoute(map, route, nullptr, kNearRoute);
    for (const Marker& marker : level.markers)
        if (marker.kind == MarkerKind::Enemy && fromRoute.to(marker.at) != Distances::kUnreached)
            pacing.enemies.push_back(fromStart.to(fromRoute.wayTo(marker.at).front()));
    std::ranges::sort(pacing.enemies);
    return pacing;
}

}  // namespace oddfloor
