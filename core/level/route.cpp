#include "core/level/route.h"

namespace oddfloor {

Distances::Distances(const TileMap& map, const std::vector<Spot>& from)
    : map_(&map), steps_(map.spotCount(), kUnreached) {
    const auto reach = [&](Spot spot, int steps, size_t before) {
        if (!map.isFree(spot) || steps_[map.numberOf(spot)] != kUnreached) return;
        steps_[map.numberOf(spot)] = steps;
        trail_.emplace_back(spot, before);
    };
    for (const Spot spot : from) reach(spot, 0, trail_.size());
    const Movement movement(map);
    std::vector<Move> moves;
    for (size_t i = 0; i < trail_.size(); ++i) {
        const Spot spot = trail_[i].first;
        movement.movesFrom(spot, moves);
        for (const Move& move : moves) reach(move.to, to(spot) + 1, i);
    }
}

std::vector<Spot> Distances::wayTo(Spot spot) const {
    if (to(spot) == kUnreached) return {};
    std::vector<Spot> way{spot};
    for (auto at = *std::ranges::find(trail_, spot, &std::pair<Spot, size_t>::first); to(at.first) > 0;)
        way.push_back((at = trail_[at.second]).first);
    return way;
}

std::vector<Spot> shortestRoute(const TileMap& map) {
    const std::vector<Marker>& markers = map.level().markers;
    const auto start = std::ranges::find(markers, MarkerKind::Start, &Marker::kind);
    const auto exit = std::ranges::find(markers, MarkerKind::Exit, &Marker::kind);
    return start == markers.end() || exit == markers.end() ? std::vector<Spot>()
                                                           : Distances(map, {start->at}).wayTo(exit->at);
}

}  // namespace oddfloor
