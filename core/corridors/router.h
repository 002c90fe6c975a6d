#pragma once

#include "core/corridors/network.h"
#include "core/project/level_rules.h"

namespace oddfloor {

/// Lays the cheapest path between two terminals (A*), with a cost for turning and a discount for reuse.
/// Keeps its working memory from one path to the next.
class Router {
public:
    Router(Network& network, const CorridorRules& rules);

    /// Lays nothing if there is no way.
    void route(const Terminal& from, const Terminal& to);

private:
    /// A cell, and the way it was entered.
    struct Visit {
        int search = 0;
        int cost = 0;
        Dir enteredBefore = Dir::North;
    };
    struct Step {
        int estimate;
        int cost;
        Point cell;
        Dir heading;
    };

    static bool comesLater(const Step& a, const Step& b);
    Visit& visitOf(Point cell, Dir heading) { return visits_[cell].at(static_cast<size_t>(heading)); }
    void offer(Point cell, Dir heading, int cost, Dir enteredBefore, Point goal);
    void lay(Point start, Point goal, Dir heading);

    Network* network_;
    int turnCost_;
    int reuseCost_;
    int search_ = 0;
    Grid<std::array<Visit, 4>> visits_;
    std::vector<Step> frontier_;
};

}  // namespace oddfloor
