#include "core/generate/methods/flow/graph_checks.h"

#include <fmt/format.h>
#include <numeric>
#include <set>

#include "core/base/text.h"
#include "core/generate/methods/flow/play_checks.h"
#include "core/nav/lock_graph.h"

namespace oddfloor {
namespace {

/// Breadth first, as if every door were open.
std::vector<int> reachedFrom(int start, const FlowGraph& graph) {
    // In the order of their nodes, so that the order in the file decides nothing.
    std::vector<std::pair<int, int>> ways;
    for (const GraphLink& link : graph.links)
        if (const int from = graph.indexOf(link.from), to = graph.indexOf(link.to); from >= 0 && to >= 0)
            ways.insert(ways.end(), {{from, to}, {to, from}});
    std::ranges::sort(ways);
    LockGraph places(graph.nodes.size());
    for (const auto& [from, to] : ways) places.addWay(from, to);
    return places.reach(start).places;
}

void checkNode(const Project& project, const GraphNode& node, const JsonPath& path, Problems& problems) {
    const auto report = [&](ProblemCode code, std::string message, std::string remedy) {
        problems.push_back(error(code, {path}, std::move(message), std::move(remedy)));
    };
    const RoomTemplate* room = project.findTemplate(node.templateName);
    if (node.templateName.empty() && node.kind.empty())
        report("node_without_room", fmt::format("Node {} has neither a kind nor a template.", node.id),
               "Give it one of them.");
    else if (!node.templateName.empty() && (!room || !room->isRoom()))
        report("unknown_name",
               fmt::format("Node {} asks for the room \"{}\", and there is none.", node.id, node.templateName),
               didYouMean(node.templateName, project.namesOf(Referent::Template)) +
                   "Choose a template that the project has.");
    else if (room && !node.kind.empty() && room->kind != node.kind)
        report("wrong_kind",
               fmt::format("Node {} is of kind {}, and its template of kind {}.", node.id, node.kind, room->kind),
               "Leave out one of the two.");
    else if (!room && std::ranges::none_of(project.templates, [&](const RoomTemplate& one) {
                 return one.kind == node.kind && one.weight > 0;
             }))
        report("unknown_kind",
               fmt::format("Node {} is of kind \"{}\", and no template of that kind has a weight.", node.id, node.kind),
               project.findTemplate(node.kind)
                   ? "That is the name of a template, so write it under \"template\"."
                   : didYouMean(node.kind, project.kinds()) + "Choose another kind, or give a template this one.");
}

void checkLinks(const LevelRules& rules, Problems& problems) {
    const FlowGraph& graph = rules.graph;
    std::set<std::pair<int, int>> joined;

    for (size_t index = 0; const GraphLink& link : graph.links) {
        const Place place{linkPath(rules.name, index++)};
        const auto ends = std::minmax({graph.indexOf(link.from), graph.indexOf(link.to)});
        if (const std::string& unknown = graph.indexOf(link.from) < 0 ? link.from : link.to; ends.first < 0) {
            std::vector<std::string> ids(graph.nodes.size());
            std::ranges::transform(graph.nodes, ids.begin(), &GraphNode::id);
            problems.push_back(error("unknown_name", place, fmt::format("There is no node \"{}\".", unknown),
                                     didYouMean(unknown, ids) + "Link nodes that the graph has."));
        } else if (link.from == link.to) {
            problems.push_back(
                error("link_to_itself", place, fmt::format("This link joins {} to itself.", link.from), "Remove it."));
        } else if (!joined.insert(ends).second) {
            problems.push_back(error("linked_twice", place,
                                     fmt::format("{} and {} are linked twice.", link.from, link.to),
                                     "Remove one link, or put a node into it."));
        }
        if (link.oneWay && link.opensFrom == LinkEnd::To)
            problems.push_back(
                error("bad_link", place,
                      fmt::format("The link from {} leads one way, and opens only from {}, so nobody passes it.",
                                  link.from, link.to),
                      "Leave out one_way for a shortcut, or opens_from for a one-way door."));
    }
}

Problems checkJoined(const LevelRules& rules, int start) {
    const FlowGraph& graph = rules.graph;
    const std::vector<int> reached = reachedFrom(start, graph);
    const std::set<int> within(reached.begin(), reached.end());
    for (int index = 0; const GraphNode& node : graph.nodes)
        if (!within.contains(index++))
            return {error("node_cut_off", {nodePath(rules.name, node.id)},
                          fmt::format("No links lead from {} to node {}.", graph.nodes[start].id, node.id),
                          "Link it, or remove it.")};
    return {};
}

}  // namespace

Problems checkGraph(const Project& project, const LevelRules& rules) {
    const FlowGraph& graph = rules.graph;
    if (graph.nodes.empty() && !rules.mission.isOn())
        return {error("no_nodes", {levelPath(rules.name) / "graph"}, "The graph has no node yet.",
                      "Double-click in the graph to add one, or raise mission.rooms to have them grown.")};
    Problems problems;
    const int start = startOf(project, graph);
    for (const GraphNode& node : graph.nodes) {
        const JsonPath path = nodePath(rules.name, node.id);
        checkNode(project, node, path, problems);
        if (kindOf(project, node) == kStartKind && &node != &graph.nodes[start])
            problems.push_back(
                error("role_twice", {path},
                      fmt::format("Nodes {} and {} are both of kind start.", graph.nodes[start].id, node.id),
                      "Give one another kind."));
    }
    checkLinks(rules, problems);
    append(problems, checkKeys(rules));
    // A mission joins what is apart, and is proved once it has grown.
    if (rules.mission.isOn()) return problems;
    if (!hasErrors(problems)) append(problems, checkJoined(rules, start));
    if (!hasErrors(problems)) append(problems, checkPlay(project, rules, graph));
    return problems;
}

const std::string& kindOf(const Project& project, const GraphNode& node) {
    const RoomTemplate* room = node.kind.empty() ? project.findTemplate(node.templateName) : nullptr;
    return room ? room->kind : node.kind;
}

int startOf(const Project& project, const FlowGraph& graph) {
    const auto start =
        std::ranges::find_if(graph.nodes, [&](const GraphNode& node) { return kindOf(project, node) == kStartKind; });
    return start == graph.nodes.end() ? 0 : static_cast<int>(start - graph.nodes.begin());
}

int fallbackExitOf(const Project& project, const FlowGraph& graph) {
    const auto isEnd = [&](const GraphNode& node) { return kindOf(project, node) == kEndKind; };
    return std::ranges::any_of(graph.nodes, isEnd) ? -1 : reachedFrom(startOf(project, graph), graph).back();
}

std::vector<int> storeysOf(const Project& project, const LevelRules& rules, const FlowGraph& graph) {
    std::vector<int> storeys(graph.nodes.size());
    if (rules.storeys.count == 1) return storeys;

    const std::vector<int> order = reachedFrom(startOf(project, graph), graph);
    std::vector<int> places(order.size());
    for (int place = 0; const int node : order) places[node] = place++;
    // The neighbour that is reached first is the one that a node is reached from.
    std::vector<int> before(order.size());
    std::iota(before.begin(), before.end(), 0);
    for (const GraphLink& link : graph.links) {
        const auto [from, to] = std::pair{graph.indexOf(link.from), graph.indexOf(link.to)};
        for (const auto& [node, other] : {std::pair{from, to}, {to, from}})
            if (places[other] < places[before[node]]) before[node] = other;
    }

    std::vector<std::optional<int>> named(order.size());
    std::ranges::transform(graph.nodes, named.begin(), &GraphNode::storey);
    if (std::ranges::none_of(named, [](std::optional<int> storey) { return storey.has_value(); })) {
        const auto end =
            std::ranges::find_if(order, [&](int node) { return kindOf(project, graph.nodes[node]) == kEndKind; });
        std::vector<int> way{end == order.end() ? order.back() : *end};
        while (before[way.back()] != way.back()) way.push_back(before[way.back()]);
        const auto length = static_cast<int>(way.size());
        for (int i = 1; i < length; ++i)
            named[way[length - 1 - i]] = i + 1 == length ? rules.storeys.count - 1 : i * rules.storeys.count / length;
    }
    for (const int node : order) storeys[node] = named[node].value_or(storeys[before[node]]);
    return storeys;
}

}  // namespace oddfloor
