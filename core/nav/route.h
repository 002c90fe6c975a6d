#pragma once

#include <climits>
#include <span>

#include "core/nav/movement.h"

namespace oddfloor {

/// Steps from the nearest of some spots to every other, through teleports and round all the laps of loops. Locks are
/// taken to be open.
class Distances {
public:
    static constexpr int kUnreached = -1;

    Distances(const TileMap& map, const std::vector<Spot>& from, const Seam* avoided = nullptr, int farthest = INT_MAX);

    int to(Spot spot) const { return map_->exists(spot) ? visits_[map_->numberOf(spot)].steps : kUnreached; }
    /// Measures again from one spot, passing only the locks of `keys` unless that is null. With a goal it stops
    /// there, and then costs no more than the ground that it covers.
    void restart(Spot from, const Keys* keys, std::optional<Spot> goal = {});
    /// One of the shortest ways there, with both its ends; empty if there is none. It goes once round a loop.
    std::vector<Spot> wayTo(Spot spot) const;

private:
    struct Visit {
        int steps = kUnreached;
        Spot before{};
    };

    struct Limits {
        const Seam* avoided = nullptr;
        int farthest = INT_MAX;
        const Keys* keys = nullptr;
        std::optional<Spot> goal{};
    };

    void spread(std::span<const Spot> from, const Limits& limits);

    const TileMap* map_;
    std::vector<Visit> visits_;
    /// Nearest first.
    std::vector<Spot> reached_;
};

/// The first of that kind, if there is one.
std::optional<Spot> spotOf(const Level& level, MarkerKind kind);
/// From the start to the nearest exit, as if no door were locked; empty if there is none.
std::vector<Spot> shortestRoute(const TileMap& map, const Seam* avoided = nullptr);
/// The same for a player who must fetch the keys, each time the nearest of those that the exit takes.
std::vector<Spot> playedRoute(const TileMap& map);
/// The trigger that a way crosses between two of its spots; null if it only walks.
const Trigger* triggerBetween(const TileMap& map, Spot from, Spot to);
bool passesThrough(const TileMap& map, const std::vector<Spot>& way, const Seam& seam);

}  // namespace oddfloor
