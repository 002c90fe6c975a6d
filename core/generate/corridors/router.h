#pragma once

#include "core/base/min_heap.h"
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
        std::array<int, 4> cost{};
        std::array<Dir, 4> enteredBefore{};
    };

    /// The least that the way on can cost. `offset` leads to the goal.
    int costToGoal(Point offset, Dir heading) const;
    void lay(Point start, Point goal, Dir heading);

    Network* network_;
    int turnCost_;
    int reuseCost_;
    /// One cell wider than the network. A cell that is not free has costs that nothing undercuts.
    Grid<Visits> visits_;
    /// The costs that a search has set, to be cleared after it.
    std::vector<int*> visited_;
    /// Steps, each packed into a number that orders them totally, so that the path depends on nothing else.
    MinHeap frontier_;
};

}  // namespace oddfloor
