#pragma once

#include "core/nav/lock_graph.h"
#include "core/rules/project.h"

namespace oddfloor {

/// The nodes of a graph as places. The graph must outlive it, and its links must name its nodes.
struct GraphPuzzle {
    GraphPuzzle(const Project& project, const LevelRules& rules, const FlowGraph& flow);

    /// kNone for a link that has no door to open.
    int doorOf(size_t link) const;

    int start;
    /// One for each link.
    std::vector<Latch> latches;
    LockGraph graph;
    /// By way.
    std::vector<int> links;
    /// By key.
    std::vector<bool> areSwitches;
};

}  // namespace oddfloor
