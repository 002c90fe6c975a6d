#include "core/generate/methods/flow/graph_puzzle.h"

#include <algorithm>

#include "core/generate/methods/flow/graph_checks.h"

namespace oddfloor {

GraphPuzzle::GraphPuzzle(const Project& project, const LevelRules& rules, const FlowGraph& flow)
    : start(startOf(project, flow)), latches(flow.links.size()), graph(flow.nodes.size()) {
    // In the order of their nodes, so that the order in the file decides nothing.
    std::vector<std::tuple<int, int, int, bool>> ways;
    for (int index = 0; const GraphLink& link : flow.links) {
        const int from = flow.indexOf(link.from);
        const int to = flow.indexOf(link.to);
        latches[index] = link.latch();
        ways.insert(ways.end(), {{from, to, index, false}, {to, from, index, true}});
        ++index;
    }
    std::ranges::sort(ways);
    for (const auto& [from, to, link, isInside] : ways)
        if (graph.addWay(from, to, {&latches[link], isInside}) == std::ssize(links)) links.push_back(link);

    const int exit = fallbackExitOf(project, flow);
    for (int index = 0; const GraphNode& node : flow.nodes) {
        for (const std::string& lock : node.keys) graph.addKey(index, lock, rules.consumedKeys.contains(lock));
        areSwitches.resize(graph.keys().size(), false);
        for (const std::string& lock : node.switches) graph.addKey(index, lock);
        areSwitches.resize(graph.keys().size(), true);
        if (index == exit || kindOf(project, node) == kEndKind) graph.addExit(index);
        ++index;
    }
}

int GraphPuzzle::doorOf(size_t link) const {
    return graph.ways()[std::ranges::find(links, static_cast<int>(link)) - links.begin()].door;
}

}  // namespace oddfloor
