#include <fmt/format.h>
#include <map>

#include "core/base/disjoint_sets.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/generate/checks/rule_checks.h"
#include "core/generate/layout/shafts.h"
#include "core/generate/methods/flow/flow.h"
#include "core/generate/methods/flow/graph_checks.h"
#include "core/generate/methods/flow/graph_puzzle.h"
#include "core/generate/methods/flow/mission.h"
#include "core/generate/methods/flow/play_checks.h"

namespace oddfloor {
namespace {

std::string nameOf(const GraphLink& link) {
    return link.from + " - " + link.to;
}

Fix portalsFix(const LevelRules& rules, const std::vector<const GraphLink*>& portals) {
    FlowGraph mended = rules.graph;
    for (const GraphLink* link : portals) mended.links[link - rules.graph.links.data()].portal = true;
    return {portals.size() == 1 ? fmt::format("Make the link {} a portal", nameOf(*portals.front()))
                                : fmt::format("Make {} links portals", portals.size()),
            below(levelPath(rules.name), "graph.links"), toJson(mended)["links"].dump()};
}

Problem crossingOf(const LevelRules& rules) {
    const FlowGraph& graph = rules.graph;
    const auto nodes = static_cast<int>(graph.nodes.size());
    std::vector<const GraphLink*> corridors;
    std::vector<Edge> links;
    for (const GraphLink& link : graph.links) {
        if (link.portal) continue;
        corridors.push_back(&link);
        links.push_back({graph.indexOf(link.from), graph.indexOf(link.to)});
    }
    const auto linksAt = [&](const std::vector<int>& indices) {
        std::vector<const GraphLink*> some(indices.size());
        std::ranges::transform(indices, some.begin(), [&](int index) { return corridors[index]; });
        return some;
    };
    const std::vector<const GraphLink*> portals = linksAt(linksInTheWay(nodes, links));
    const std::vector<const GraphLink*> helpful =
        portals.size() == 1 ? linksAt(linksThatHelpAlone(nodes, links)) : portals;
    std::vector<std::string> names(helpful.size());
    std::ranges::transform(helpful, names.begin(), [](const GraphLink* link) { return nameOf(*link); });

    Problem problem =
        error("graph_not_flat", {linkPath(rules.name, helpful.back() - graph.links.data())},
              fmt::format("The graph cannot lie flat. It could without {} of these links: {}.",
                          portals.size() == 1 ? "any one" : "all", joined(names)),
              portals.size() == 1 ? "Remove one, or make it a portal." : "Remove them, or make them portals.");
    problem.fixes = {portalsFix(rules, portals)};
    return problem;
}

std::vector<FlowPart> partsOf(size_t nodes, std::span<const Edge> links) {
    DisjointSets sets(nodes);
    for (const Edge link : links) sets.join(link.from, link.to);
    std::vector<FlowPart> parts;
    std::map<int, size_t> partOfLeader;
    std::vector<int> places(nodes);
    for (int node = 0; node < std::ssize(places); ++node) {
        const auto [entry, isNew] = partOfLeader.try_emplace(sets.leaderOf(node), parts.size());
        FlowPart& part = isNew ? parts.emplace_back() : parts[entry->second];
        places[node] = static_cast<int>(part.nodes.size());
        part.nodes.push_back(node);
    }
    for (int link = 0; link < std::ssize(links); ++link) {
        FlowPart& part = parts[partOfLeader.at(sets.leaderOf(links[link].from))];
        part.links.push_back(link);
        part.edges.push_back({places[links[link].from], places[links[link].to]});
    }
    return parts;
}

Problems checkStoreysUsed(const LevelRules& rules, std::span<const int> storeys) {
    const auto [lowest, highest] = std::ranges::minmax(storeys);
    if (lowest == 0 && highest + 1 == rules.storeys.count) return {};
    return {error("storey_empty", {below(levelPath(rules.name), "storeys.count")},
                  fmt::format("No node lies on storey {}.", lowest > 0 ? 0 : rules.storeys.count - 1),
                  "Give a node that storey, or lower storeys.count.")};
}

/// Parts each link between two storeys with a node for its stairs or lift.
void addShafts(PreparedFlow& flow, const PreparedRules& prepared) {
    std::map<ConnectorKind, int> ordinals;
    for (size_t link = 0, count = flow.links.size(); link < count; ++link) {
        const auto [from, to] = flow.links[link];
        if (flow.storeys[from] == flow.storeys[to]) continue;
        const ConnectorKind kind = flow.sources[link]->lift ? ConnectorKind::Lift : ConnectorKind::Stairs;
        const Shaft& shaft = flow.shafts.emplace_back(shaftOf(kind, ++ordinals[kind]));
        // Of such a size that all four doors line up with the cells at once.
        const Size floor = cellsAround(Rect::at({}, looseFloorFor(kind, *prepared.rules))).size();
        const OwnTemplate& room =
            flow.shaftTemplates.emplace_back(shaftTemplate(shaft, {floor.width / 2 * 4 + 2, floor.height / 2 * 4 + 2},
                                                           kAllDirs, *prepared.rules, prepared.project->catalog));
        flow.choices.push_back({&flow.shaftOptions.emplace_back(optionsOf(*room.room, *room.candidate.forms))});
        const int node = static_cast<int>(flow.choices.size()) - 1;
        flow.links[link].to = node;
        flow.links.push_back({to, node});
        flow.sources.push_back(flow.sources[link]);
        flow.waysIn.push_back(-1);
        if (flow.waysIn[to] == static_cast<int>(link)) flow.waysIn[to] = static_cast<int>(flow.links.size()) - 1;
    }
}

bool mayDraw(const GraphNode& node, const RoomTemplate& room) {
    return node.templateName.empty() ? room.kind == node.kind && room.weight > 0 : room.name == node.templateName;
}

Result<std::vector<const TemplateOptions*>> choicesFor(const GraphNode& node, int links,
                                                       const PreparedRules& prepared) {
    std::vector<const TemplateOptions*> choices = flowSupplyOf(prepared).templatesFor(node);
    int most = 0;
    int fewest = INT_MAX;
    for (const TemplateOptions* options : choices) {
        most = std::max(most, options->mostDoors());
        if (options->mostDoors() >= std::max(links, 1)) fewest = std::min(fewest, options->requiredDoors);
    }
    std::erase_if(choices, [&](const TemplateOptions* options) { return !options->takes(links); });
    if (!choices.empty()) return choices;

    const std::string have = node.templateName.empty() ? "the templates of kind " + node.kind + " have"
                                                       : "template " + node.templateName + " has";
    const Place place{pathOfNode(*prepared.rules, node.id)};
    if (fewest < INT_MAX)
        return failure("slot_unused", place,
                       fmt::format("Node {} has {}, and {} {} that must open.", node.id, counted(links, "link"), have,
                                   counted(fewest, "door slot")),
                       "Add a link, or require fewer slots.");
    return failure("too_few_doors", place,
                   fmt::format("Node {} has {}, and {} at most {} with a cell between their corridors.", node.id,
                               counted(links, "link"), have, counted(most, "door")),
                   "Remove a link, or paint more door slots, two tiles apart and with a free way between them.");
}

std::vector<int> waysInto(const PreparedFlow& flow, const PreparedRules& prepared) {
    std::vector<int> waysIn(flow.graph.nodes.size(), -1);
    const GraphPuzzle puzzle(*prepared.project, *prepared.rules, flow.graph);
    for (size_t node = 0; const int way : puzzle.graph.reach(puzzle.start).cameBy) {
        const GraphLink* link = way == LockGraph::kNone ? nullptr : &flow.graph.links[puzzle.links[way]];
        if (const auto source = std::ranges::find(flow.sources, link); source != flow.sources.end())
            waysIn[node] = static_cast<int>(source - flow.sources.begin());
        ++node;
    }
    return waysIn;
}

/// Whether the nodes that draw from the same templates are more than those may appear.
Problems checkLimits(const PreparedFlow& flow, const LevelRules& rules) {
    for (size_t node = 0; const std::vector<const TemplateOptions*>& choices : flow.choices) {
        const std::string& id = flow.graph.nodes[node++].id;
        int64_t most = 0;
        for (const TemplateOptions* options : choices) most += options->room->most.value_or(kMostNodes);
        if (most >= std::ssize(flow.choices)) continue;
        const auto needs = std::ranges::count_if(
            flow.choices, [&](const auto& others) { return std::ranges::includes(choices, others); });
        if (needs > most)
            return {
                error("template_limit", {pathOfNode(rules, id)},
                      fmt::format("{} can have only the templates of node {}, and those allow {} in a level.",
                                  counted(needs, "node"), id, counted(most, "room")),
                      fmt::format("Raise \"most\" of template {}, or add a template.", choices.front()->room->name))};
    }
    return {};
}

}  // namespace

std::vector<const TemplateOptions*> FlowSupply::templatesFor(const GraphNode& node) const {
    std::vector<const TemplateOptions*> found;
    for (const TemplateOptions& options : templates)
        if (mayDraw(node, *options.room)) found.push_back(&options);
    return found;
}

std::shared_ptr<const PreparedFlow> prepareGraph(FlowGraph given, const PreparedRules& prepared, Problems& problems) {
    const LevelRules& rules = *prepared.rules;
    const auto flow = std::make_shared<PreparedFlow>();
    const FlowGraph& graph = flow->graph = std::move(given);
    const auto edgeOf = [&](const GraphLink* link) {
        return std::minmax({graph.indexOf(link->from), graph.indexOf(link->to)});
    };
    for (const GraphLink& link : graph.links)
        if (!link.portal) flow->sources.push_back(&link);
    std::ranges::sort(flow->sources, {}, edgeOf);
    std::vector<int> degrees(graph.nodes.size());
    for (const GraphLink* link : flow->sources) {
        const auto [from, to] = edgeOf(link);
        flow->links.push_back({from, to});
        for (const int node : {from, to}) ++degrees[node];
    }

    for (size_t i = 0; i < graph.nodes.size(); ++i)
        if (auto choices = choicesFor(graph.nodes[i], degrees[i], prepared))
            flow->choices.push_back(std::move(*choices));
        else
            problems.push_back(choices.error());
    if (flow->choices.size() == graph.nodes.size()) append(problems, checkLimits(*flow, rules));
    flow->storeys = storeysOf(*prepared.project, rules, graph);
    append(problems, checkStoreysUsed(rules, flow->storeys));
    if (hasErrors(problems)) return nullptr;

    flow->waysIn = waysInto(*flow, prepared);
    addShafts(*flow, prepared);
    flow->parts = partsOf(flow->choices.size(), flow->links);
    flow->start = startOf(*prepared.project, graph);
    flow->exit = fallbackExitOf(*prepared.project, graph);
    return flow;
}

void prepareFlow(PreparedRules& prepared) {
    const LevelRules& rules = *prepared.rules;
    const Project& project = *prepared.project;
    const auto isRefused = [&] { return hasErrors(prepared.problems) && !prepared.isStuck(); };
    append(prepared.problems, checkGraph(project, rules));
    if (isRefused()) return;

    std::vector<Edge> corridors;
    for (const GraphLink& link : rules.graph.links)
        if (!link.portal) corridors.push_back({rules.graph.indexOf(link.from), rules.graph.indexOf(link.to)});
    if (Random random(StreamKey(0) / "check");
        !corridors.empty() && !embed(static_cast<int>(rules.graph.nodes.size()), corridors, random))
        return prepared.problems.push_back(crossingOf(rules));

    std::vector<GraphNode> nodes = rules.graph.nodes;
    for (const std::string& kind : kindsGrownBy(project, rules)) nodes.push_back({.kind = kind});
    std::vector<const RoomTemplate*> rooms;
    for (const RoomTemplate& room : project.templates)
        if (std::ranges::any_of(nodes, [&](const GraphNode& node) { return mayDraw(node, room); }))
            rooms.push_back(&room);
    std::ranges::sort(rooms, {}, &RoomTemplate::rank);
    const auto supply = std::make_shared<FlowSupply>();
    for (const RoomTemplate* room : rooms)
        supply->templates.push_back(optionsOf(*room, checkedFormsOf(*room, prepared)));
    prepared.ofMethod = supply;
    if (isRefused()) return;

    Problems problems = rules.mission.isOn() ? checkMission(prepared) : Problems();
    if (!rules.mission.isOn()) supply->drawn = prepareGraph(rules.graph, prepared, problems);
    append(prepared.problems, problems);
}

Problems checkFlow(const PreparedRules& prepared) {
    const LevelRules& rules = *prepared.rules;
    if (rules.mission.isOn()) return {};
    // With the gap that each room keeps to its north and east.
    int64_t cells = 0;
    int64_t enemyPoints = 0;
    for (const std::vector<const TemplateOptions*>& choices : flowSupplyOf(prepared).drawn->choices) {
        int richest = 0;
        for (const TemplateOptions* options : choices) richest = std::max(richest, mostEnemyPoints(*options->forms));
        enemyPoints += richest;
        int smallest = INT_MAX;
        for (const TemplateOptions* options : choices)
            for (const RoomOption& option : options->all)
                smallest = std::min(
                    smallest,
                    Size{option.placement.boxCells().width + 1, option.placement.boxCells().height + 1}.area());
        cells += smallest;
    }
    const Size size = rules.isSized ? rules.size : Size{kLargestLevelSide, kLargestLevelSide};
    if (cells <= Size{size.width + 1, size.height + 1}.area()) return checkEnemyCount(rules, enemyPoints);
    return {error("too_little_room", {levelPath(rules.name) / "size"},
                  fmt::format("The rooms alone need {} cells, and the level has {}.", cells, size.area()),
                  "Leave size out, so that the level takes what it needs, or use fewer rooms.")};
}

}  // namespace oddfloor
