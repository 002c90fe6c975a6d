#pragma once

#include <climits>

#include "core/level/movement.h"

namespace oddfloor {

/// Steps from the nearest of some spots to every other, through teleports and round all the laps of loops. Locks are
/// taken to be open.
class Distances {
public:
    static constexpr int kUnreached = -1;

    Distances(const TileMap& map, const std::vector<Spot>& from, const Seam* avoided = nullptr, int farthest = INT_MAX);

    int to(Spot spot) const { return map_->exists(spot) ? visits_[map_->numberOf(spot)].steps : kUnreached; }
    /// One of the shortest ways there, with both its ends; empty if there is none. It goes once round a loop.
    std::vector<Spot> wayTo(Spot spot) const;

private:
    struct Visit {
        int steps = kUnreached;
        Spot before{};
    };

    const TileMap* map_;
    std::vector<Visit> visits_;
};

/// The first of that kind, if there is one.
std::optional<Spot> spotOf(const Level& level, MarkerKind kind);
/// From the start to the exit; empty if there is none.
std::vector<Spot> shortestRoute(const TileMap& map, const Seam* avoided = nullptr);
/// The trigger that a way crosses between two of its spots; null if it only walks.
const Trigger* triggerBetween(const TileMap& map, Spot from, Spot to);
bool passesThrough(const TileMap& map, const std::vector<Spot>& way, const Seam& seam);

}  // namespace oddfloor
