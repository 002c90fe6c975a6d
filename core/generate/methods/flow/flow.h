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

/// A graph, ready to be laid out. Its nodes are numbered as the graph's, and then comes one for each shaft.
struct PreparedFlow {
    FlowGraph graph;
    /// Those that are corridors, in order of their nodes, so that the order in the file decides nothing.
    std::vector<Edge> links;
    std::vector<const GraphLink*> sources;
    std::vector<FlowPart> parts;

    std::deque<TemplateOptions> shaftOptions;
    /// For each node, the templates that have enough doors.
    std::vector<std::vector<const TemplateOptions*>> choices;
    /// For each of the graph's nodes.
    std::vector<int> storeys;
    /// For each node, the link by which a player first enters it; -1 for none.
    std::vector<int> waysIn;
    /// One stands in each link between two storeys.
    std::vector<Shaft> shafts;
    std::vector<OwnTemplate> shaftTemplates;
    int start = 0;
    /// -1 if the exits are in the rooms of kind end.
    int exit = -1;

    const std::string& idOf(int node) const {
        return node < std::ssize(graph.nodes) ? graph.nodes[node].id : shafts[node - graph.nodes.size()].id;
    }
};

/// What no seed changes of a flow level.
struct FlowSupply {
    /// Those that a node or the mission may draw, by rank.
    std::vector<TemplateOptions> templates;
    /// Null if a mission grows the graph.
    std::shared_ptr<const PreparedFlow> drawn;

    /// Those that the node may draw, whatever its links.
    std::vector<const TemplateOptions*> templatesFor(const GraphNode& node) const;
};

inline const FlowSupply& flowSupplyOf(const PreparedRules& prepared) {
    return *std::any_cast<const std::shared_ptr<FlowSupply>&>(prepared.ofMethod);
}

/// The graph must have passed its checks. Null if there are errors, which go to `problems`.
std::shared_ptr<const PreparedFlow> prepareGraph(FlowGraph given, const PreparedRules& prepared, Problems& problems);

/// Checks the graph and its templates on the way.
void prepareFlow(PreparedRules& prepared);
Problems checkFlow(const PreparedRules& prepared);

extern const LayoutMethod kFlowMethod;

}  // namespace oddfloor
