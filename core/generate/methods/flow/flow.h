#pragma once

#include <deque>

#include "core/generate/layout/method.h"
#include "core/generate/methods/flow/planarity.h"
#include "core/generate/methods/flow/ports.h"

// The Flow Method: the designer's graph is laid out exactly, with a corridor of its own for each link.

namespace oddfloor {

/// Nodes that corridors hold together. Only portals lead from one part to another, so each is laid out on its own.
struct FlowPart {
    /// The numbers that its nodes and links have in the whole flow.
    std::vector<int> nodes;
    std::vector<int> links;
    /// Its links, between places in `nodes`.
    std::vector<Edge> edges;
};

/// What no seed changes of a flow. Its nodes are numbered as the graph's, and then comes one for each shaft.
struct PreparedFlow {
    /// Those that are corridors, in order of their nodes, so that the order in the file decides nothing.
    std::vector<Edge> links;
    std::vector<const GraphLink*> sources;
    std::vector<FlowPart> parts;

    std::deque<TemplateOptions> templates;
    /// For each node, the templates that have enough doors.
    std::vector<std::vector<const TemplateOptions*>> choices;
    /// For each of the graph's nodes.
    std::vector<int> storeys;
    /// One stands in each link between two storeys.
    std::vector<Shaft> shafts;
    std::vector<OwnTemplate> shaftTemplates;
    int start = 0;
    /// -1 if the exits are in the rooms of kind end.
    int exit = -1;
};

inline const PreparedFlow& flowOf(const PreparedRules& prepared) {
    return *std::any_cast<const std::shared_ptr<PreparedFlow>&>(prepared.ofMethod);
}

/// Checks the graph and its templates on the way.
void prepareFlow(PreparedRules& prepared);
Problems checkFlow(const PreparedRules& prepared);

extern const LayoutMethod kFlowMethod;

}  // namespace oddfloor
