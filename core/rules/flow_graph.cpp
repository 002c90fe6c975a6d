#include "core/rules/flow_graph.h"

#include "core/rules/level_rules.h"

namespace oddfloor {

int FlowGraph::indexOf(std::string_view id) const {
    const auto found = std::ranges::lower_bound(nodes, id, std::less{}, &GraphNode::id);
    return found != nodes.end() && found->id == id ? static_cast<int>(found - nodes.begin()) : -1;
}

JsonPath nodePath(std::string_view level, std::string_view id) {
    return levelPath(level) / "graph" / "nodes" / id;
}

JsonPath linkPath(std::string_view level, size_t index) {
    return levelPath(level) / "graph" / "links" / std::to_string(index);
}

}  // namespace oddfloor
