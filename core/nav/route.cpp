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

std::vector<Spot> playedRouteTo(const TileMap& map, Spot start, Spot exit) {
    const Level& level = map.level();
    const Regions regions(map);
    std::vector<std::pair<const Marker*, bool>> keys;
    for (const Marker& marker : level.markers)
        if (const std::string_view lock = lockOpenedBy(marker); !lock.empty())
            keys.emplace_back(&marker, regions.reach(regions.at(start), {}, lock).has(regions.at(exit)));

    Distances distances(map, {});
    std::vector<Spot> route{start};
    for (Keys held; route.back() != exit;) {
        distances.restart(route.back(), &held, exit);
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

Distances::Distances(const TileMap& map, const std::vector<Spot>& from, const Seam* avoided, int farthest)
    : map_(&map), visits_(map.spotCount()) {
    spread(from, {avoided, farthest});
}

void Distances::restart(Spot from, const Keys* keys, std::optional<Spot> goal) {
    for (const Spot spot : reached_) visits_[map_->numberOf(spot)] = {};
    reached_.clear();
    spread({&from, 1}, {.keys = keys, .goal = goal});
}

void Distances::spread(std::span<const Spot> from, const Limits& limits) {
    const auto reach = [&](Spot spot, int steps, Spot before) {
        Visit& known = visits_[map_->numberOf(spot)];
        if (known.steps != kUnreached) return;
        known = {steps, before};
        reached_.push_back(spot);
    };
    for (const Spot spot : from)
        if (map_->isFree(spot)) reach(spot, 0, spot);

    const Movement movement(*map_);
    std::multimap<int, std::pair<Spot, Spot>> underWay;
    size_t next = 0;
    const auto isDone = [&] {
        return (next == reached_.size() && underWay.empty()) || (limits.goal && to(*limits.goal) != kUnreached);
    };
    for (int steps = 1; steps <= limits.farthest && !isDone(); ++steps) {
        for (const size_t end = reached_.size(); next < end; ++next) {
            const Spot spot = reached_[next];
            movement.forEachMove(spot, [&](const Move& move) {
                if (move.trigger && move.trigger->seam != limits.avoided)
                    underWay.emplace(steps - 1 + move.length(), std::pair{spot, move.to});
                else if (!move.trigger && move.isOpenTo(limits.keys))
                    reach(move.to, steps, spot);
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
    if (!start) return {};
    const Distances distances(map, {*start}, avoided);
    return toNearestExit(map.level(), [&](Spot exit) { return distances.wayTo(exit); });
}

std::vector<Spot> playedRoute(const TileMap& map) {
    const auto start = spotOf(map.level(), MarkerKind::Start);
    if (!start || std::ranges::all_of(map.level().doors, &std::string::empty, &Door::lock)) return shortestRoute(map);
    return toNearestExit(map.level(), [&](Spot exit) { return playedRouteTo(map, *start, exit); });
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
