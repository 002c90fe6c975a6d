#pragma once

#include <deque>

#include "core/layout/flow/planarity.h"
#include "core/layout/flow/ports.h"
#include "core/layout/method.h"

// The Flow Method: the designer's graph is laid out exactly, with a corridor of its own for each link.

namespace oddfloor {

/// What no seed changes of a flow. Its nodes are numbered as the graph's.
struct FlowBrief {
    /// In order of their nodes, so that the order in the file decides nothing.
    std::vector<Edge> links;
    std::vector<const GraphLink*> sources;

    std::deque<Berths> templates;
    /// For each node, the templates that have enough doors.
    std::vector<std::vector<const Berths*>> choices;
    int start = 0;
    /// -1 if the exits are in the rooms of kind end.
    int exit = -1;
};

/// Checks the graph and its templates on the way.
void prepareFlow(Brief& brief);
Problems checkFlow(const Brief& brief);
Result<void> layOutFlow(const Brief& brief, const Attempt& attempt, Draft& draft);

}  // namespace oddfloor
