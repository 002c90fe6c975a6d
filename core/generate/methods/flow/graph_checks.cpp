#include "core/generate/methods/flow/graph_checks.h"

#include <fmt/format.h>
#include <numeric>
#include <set>

#include "core/base/text.h"
#include "core/nav/lock_graph.h"

namespace oddfloor {
namespace {

/// Breadth first. With `fetchingKeys`, a locked link is passed only once its key has been found.
std::vector<int> reachedFrom(int start, const FlowGraph& graph, bool fetchingKeys) {
    // In the order of their nodes, so that the order in the file decides nothing.
    std::set<std::tuple<int, int, std::string_view>> ways;
    for (const GraphLink& link : graph.links) {
        const int from = graph.indexOf(link.from);
        const int to = graph.indexOf(link.to);
        const std::string_view lock = fetchingKeys ? link.lock : std::string_view();
        if (from >= 0 && to >= 0) ways.insert({{from, to, lock}, {to, from, lock}});
    }

    LockGraph places(graph.nodes.size());
    for (const auto& [from, to, lock] : ways) places.addWay(from, to, lock);
    for (int index = 0; const GraphNode& node : graph.nodes) places.addKey(index++, node.key);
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
    std::vector<std::string> keys(graph.nodes.size());
    std::ranges::transform(graph.nodes, keys.begin(), &GraphNode::key);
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
        if (!link.lock.empty() && std::ranges::count(keys, link.lock) == 0)
            problems.push_back(error(
                "lock_without_key", place,
                fmt::format("No node has the key to the {} lock between {} and {}.", link.lock, link.from, link.to),
                didYouMean(link.lock, keys) + "Give a node that key."));
    }
}

void checkWays(const LevelRules& rules, int start, Problems& problems) {
    const FlowGraph& graph = rules.graph;
    const auto firstBeyond = [&](const std::vector<int>& reached, auto counts) -> const GraphNode* {
        const std::set<int> within(reached.begin(), reached.end());
        for (int index = 0; const GraphNode& node : graph.nodes)
            if (!within.contains(index++) && counts(node)) return &node;
        return nullptr;
    };
    if (const GraphNode* apart = firstBeyond(reachedFrom(start, graph, false), [](const GraphNode&) { return true; }))
        return problems.push_back(
            error("node_cut_off", {nodePath(rules.name, apart->id)},
                  fmt::format("No links lead from {} to node {}.", graph.nodes[start].id, apart->id),
                  "Link it, or remove it."));

    const std::vector<int> reached = reachedFrom(start, graph, true);
    const auto isReached = [&](const std::string& id) { return std::ranges::count(reached, graph.indexOf(id)) > 0; };
    const auto barrier = std::ranges::find_if(
        graph.links, [&](const GraphLink& link) { return isReached(link.from) != isReached(link.to); });
    if (barrier == graph.links.end()) return;
    const GraphNode& holder = *firstBeyond(reached, [&](const GraphNode& node) { return node.key == barrier->lock; });
    problems.push_back(error("key_behind_lock", {nodePath(rules.name, holder.id)},
                             fmt::format("The {} key in node {} cannot be fetched before its lock, between {} and {}.",
                                         holder.key, holder.id, barrier->from, barrier->to),
                             "Move the key to the near side of the lock."));
}

}  // namespace

Problems checkGraph(const Project& project, const LevelRules& rules) {
    const FlowGraph& graph = rules.graph;
    if (graph.nodes.empty())
        return {error("no_nodes", {levelPath(rules.name) / "graph"}, "The graph has no node yet.",
                      "Double-click in the graph to add one.")};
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
        if (!node.key.empty() && std::ranges::count(graph.links, node.key, &GraphLink::lock) == 0)
            problems.push_back(warning("key_without_lock", {path},
                                       fmt::format("The {} key in node {} opens no lock.", node.key, node.id),
                                       "Lock a link with it, or take it away."));
    }
    checkLinks(rules, problems);
    if (!hasErrors(problems)) checkWays(rules, start, problems);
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
    return std::ranges::any_of(graph.nodes, isEnd) ? -1 : reachedFrom(startOf(project, graph), graph, false).back();
}

std::vector<int> storeysOf(const Project& project, const LevelRules& rules) {
    const FlowGraph& graph = rules.graph;
    std::vector<int> storeys(graph.nodes.size());
    if (rules.storeys.count == 1) return storeys;

    const std::vector<int> order = reachedFrom(startOf(project, graph), graph, false);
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
