#pragma once

#include "core/generate/corridors/network.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

/// Lays the cheapest path between two terminals (A*), with a cost for turning and a discount for reuse.
/// Keeps its working memory from one path to the next.
class Router {
public:
    Router(Network& network, const CorridorRules& rules);

    /// Lays nothing if there is no way.
    void route(const Terminal& from, const Terminal& to);

private:
    /// Of a cell, for each way that it may be entered.
    struct Visits {
        int search = 0;
        std::array<Dir, 4> enteredBefore{};
        std::array<int, 4> cost{};
    };

    /// The least that the way on can cost.
    int costToGoal(Point cell, Dir heading) const;
    /// The step, if it is the cheapest so far into that cell with that heading; else the largest number.
    uint64_t offer(Point cell, Dir heading, int cost, Dir enteredBefore);
    /// Adds the steps to the frontier, and takes the best of all from it; the largest number if there is none.
    uint64_t takeBest(std::array<uint64_t, 3> steps);
    void lay(Point start, Dir heading);

    Network* network_;
    int turnCost_;
    int reuseCost_;
    int search_ = 0;
    Point goal_;
    Grid<Visits> visits_;
    /// A heap of steps, each packed into a number that orders them totally, so that every standard library's heap gives
    /// the same path.
    std::vector<uint64_t> frontier_;
};

}  // namespace oddfloor
