#pragma once

#include "core/level/movement.h"

namespace oddfloor {

/// Steps from the nearest of some spots to every other. Locks are taken to be open.
class Distances {
public:
    static constexpr int kUnreached = -1;

    Distances(const TileMap& map, const std::vector<Spot>& from);

    int to(Spot spot) const { return map_->exists(spot) ? steps_[map_->numberOf(spot)] : kUnreached; }
    /// One of the shortest ways there, from its far end back; empty if there is none.
    std::vector<Spot> wayTo(Spot spot) const;

private:
    const TileMap* map_;
    std::vector<int> steps_;
    /// Each spot reached, with the index of the one that it was reached from.
    std::vector<std::pair<Spot, size_t>> trail_;
};

/// From the exit back to the start; empty if there is none.
std::vector<Spot> shortestRoute(const TileMap& map);

}  // namespace oddfloor
