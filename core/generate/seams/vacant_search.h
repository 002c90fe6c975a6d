#pragma once

#include "core/generate/corridors/network.h"

namespace oddfloor {

/// How far each cell lies from some corridors, through cells in which nothing is laid yet.
class VacantSearch {
public:
    static constexpr int kFar = kUnreachedPoint;

    /// Looks no farther than `reach` cells.
    VacantSearch(const Network& network, std::vector<Point> from, int reach);

    int to(Point cell) const { return steps_.valueOr(cell, kFar); }
    /// Nearest first, from the corridors themselves on.
    const std::vector<Point>& cells() const { return cells_; }
    /// Lays a corridor out to `cell` that goes straight where it can, and at best arrives along `heading`. Returns the
    /// cell that it branches from.
    Point lay(Network& network, Point cell, Dir heading) const;

private:
    Grid<int> steps_;
    std::vector<Point> cells_;
};

}  // namespace oddfloor
