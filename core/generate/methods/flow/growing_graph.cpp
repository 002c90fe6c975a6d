#include "core/generate/methods/flow/growing_graph.h"

#include <algorithm>
#include <fmt/format.h>

namespace oddfloor {

GrowingGraph::GrowingGraph(FlowGraph drawn, std::map<std::string, int> doors, int grownDoors)
    : graph_(std::move(drawn)),
      roles_(graph_.links.size(), Role::Drawn),
      doors_(std::move(doors)),
      grownDoors_(grownDoors) {
    for (const GraphNode& node : graph_.nodes) degrees_[node.id] = 0;
    for (const GraphLink& link : graph_.links)
        for (const std::string* id : {&link.from, &link.to}) degrees_[*id] += link.portal ? 0 : 1;
}

int GrowingGraph::spareDoorsOf(const std::vector<std::string>& ids) const {
    int spare = 0;
    for (const std::string& id : ids) spare += std::max(doors_.at(id) - linksOf(id), 0);
    return spare;
}

bool GrowingGraph::canSplit(size_t link) const {
    const GraphLink& own = graph_.links[link];
    return roles_[link] != Role::Drawn && own.locks.empty() && !own.oneWay && !own.secret &&
           own.opensFrom == LinkEnd::Either;
}

std::string GrowingGraph::addRoom() {
    std::string id = fmt::format("{}{:04}", kStandIn, roomCount());
    graph_.nodes.insert(std::ranges::lower_bound(graph_.nodes, id, {}, &GraphNode::id), {id});
    doors_[id] = grownDoors_;
    degrees_[id] = 0;
    return id;
}

size_t GrowingGraph::join(const std::string& from, const std::string& to, Role role) {
    ++degrees_[from];
    ++degrees_[to];
    graph_.links.push_back({from, to});
    roles_.push_back(role);
    return roles_.size() - 1;
}

size_t GrowingGraph::split(size_t link) {
    const std::string middle = addRoom();
    const std::string far = std::exchange(graph_.links[link].to, middle);
    ++degrees_[middle];
    --degrees_[far];
    return join(middle, far, roles_[link]);
}

FlowGraph GrowingGraph::named() && {
    std::map<std::string, std::string> names;
    std::map<std::string, int> ordinals;
    for (GraphNode& node : graph_.nodes) {
        if (!isGrown(node)) continue;
        std::string& name = names[node.id];
        while (name.empty() || doors_.contains(name)) name = fmt::format("{}_{}", node.kind, ++ordinals[node.kind]);
        node.id = name;
    }
    for (GraphLink& link : graph_.links)
        for (std::string* id : {&link.from, &link.to})
            if (names.contains(*id)) *id = names.at(*id);
    std::ranges::sort(graph_.nodes, {}, &GraphNode::id);
    return std::move(graph_);
}

}  // namespace oddfloor
