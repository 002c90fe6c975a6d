#include "core/level/flow_graph.h"

#include <algorithm>

#include "core/base/json.h"

namespace oddfloor {
namespace {

void setNames(Json& owner, const char* key, const std::vector<std::string>& names) {
    if (!names.empty()) owner[key] = names.size() == 1 ? Json(names.front()) : Json(names);
}

Json jsonOf(const GraphNode& node) {
    Json json = Json::object();
    if (!node.kind.empty()) json["kind"] = node.kind;
    if (!node.templateName.empty()) json["template"] = node.templateName;
    setNames(json, "key", node.keys);
    setNames(json, "switch", node.switches);
    if (node.storey) json["storey"] = *node.storey;
    if (node.at) json["at"] = toJson(*node.at);
    return json;
}

Json jsonOf(const GraphLink& link) {
    Json json{{"from", link.from}, {"to", link.to}};
    setNames(json, "lock", link.locks);
    if (link.opensFrom != LinkEnd::Either) json["opens_from"] = nameOf(link.opensFrom);
    for (const auto& [key, isSet] :
         {std::pair{"one_way", link.oneWay}, {"secret", link.secret}, {"lift", link.lift}, {"portal", link.portal}})
        if (isSet) json[key] = true;
    return json;
}

}  // namespace

Latch GraphLink::latch() const {
    Latch latch{.locks = {locks.begin(), locks.end()}, .oneWay = oneWay, .secret = secret};
    if (opensFrom == LinkEnd::To) latch.opensFrom = OpensFrom::Inside;
    if (opensFrom == LinkEnd::From || oneWay) latch.opensFrom = OpensFrom::Outside;
    return latch;
}

int FlowGraph::indexOf(std::string_view id) const {
    const auto found = std::ranges::lower_bound(nodes, id, std::less{}, &GraphNode::id);
    return found != nodes.end() && found->id == id ? static_cast<int>(found - nodes.begin()) : -1;
}

Json toJson(const FlowGraph& graph) {
    Json json{{"nodes", Json::object()}, {"links", Json::array()}};
    for (const GraphNode& node : graph.nodes) json["nodes"][node.id] = jsonOf(node);
    for (const GraphLink& link : graph.links) json["links"].push_back(jsonOf(link));
    return json;
}

}  // namespace oddfloor
