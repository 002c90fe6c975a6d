#pragma once

#include "core/rules/project.h"

namespace oddfloor {

/// Names that lead nowhere, links that repeat, parts that are apart, and all that play_checks.h finds.
Problems checkGraph(const Project& project, const LevelRules& rules);

/// Its own, or else its template's.
const std::string& kindOf(const Project& project, const GraphNode& node);
/// The node of kind start, or else the first by name. The graph must have a node.
int startOf(const Project& project, const FlowGraph& graph);
/// -1 if a node is of kind end, and else the node that is most links from the start.
int fallbackExitOf(const Project& project, const FlowGraph& graph);

/// For each node of a sound graph. One that names none has that of the node before it; if no node names one, they are
/// shared out so that the way from the start to the exit climbs through all.
std::vector<int> storeysOf(const Project& project, const LevelRules& rules, const FlowGraph& graph);

}  // namespace oddfloor
