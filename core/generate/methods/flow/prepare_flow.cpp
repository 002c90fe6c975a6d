#include <fmt/format.h>
#include <map>

#include "core/base/disjoint_sets.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/generate/checks/rule_checks.h"
#include "core/generate/layout/shafts.h"
#include "core/generate/methods/flow/flow.h"
#include "core/generate/methods/flow/graph_checks.h"

namespace oddfloor {
namespace {

std::string nameOf(const GraphLink& link) {
    return link.from + " - " + link.to;
}

Fix portalsFix(const LevelRules& rules, const std::vector<const GraphLink*>& portals) {
    Json links = Json::array();
    for (const GraphLink& link : rules.graph.links) {
        Json& json = links.emplace_back(Json{{"from", link.from}, {"to", link.to}});
        if (!link.lock.empty()) json["lock"] = link.lock;
        if (link.lift) json["lift"] = true;
        if (link.portal || std::ranges::count(portals, &link) > 0) json["portal"] = true;
    }
    return {portals.size() == 1 ? fmt::format("Make the link {} a portal", nameOf(*portals.front()))
                                : fmt::format("Make {} links portals", portals.size()),
            below(levelPath(rules.name), "graph.links"), links.dump()};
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
        flow.choices.push_back({&flow.templates.emplace_back(optionsOf(*room.room, *room.candidate.forms))});
        const int node = static_cast<int>(flow.choices.size()) - 1;
        flow.links[link].to = node;
        flow.links.push_back({to, node});
        flow.sources.push_back(flow.sources[link]);
    }
}

class Chooser {
public:
    Chooser(PreparedRules& prepared, PreparedFlow& flow)
        : prepared_(prepared), project_(*prepared.project), flow_(flow) {}

    std::vector<const TemplateOptions*> choicesFor(const GraphNode& node, int links) {
        std::vector<const RoomTemplate*> rooms;
        for (const RoomTemplate& room : project_.templates)
            if (node.templateName.empty() ? room.kind == node.kind && room.weight > 0 : room.name == node.templateName)
                rooms.push_back(&room);
        std::ranges::sort(rooms, {}, &RoomTemplate::rank);
        std::vector<const TemplateOptions*> all(rooms.size());
        for (size_t i = 0; i < rooms.size(); ++i) all[i] = optionsOf(*rooms[i]);
        std::vector<const TemplateOptions*> choices;
        int most = 0;
        for (const TemplateOptions* options : all) {
            if (!options) return {};
            most = std::max(most, options->mostDoors());
            if (options->mostDoors() >= std::max(links, 1)) choices.push_back(options);
        }
        if (choices.empty())
            prepared_.problems.push_back(
                error("too_few_doors", {nodePath(prepared_.rules->name, node.id)},
                      fmt::format("Node {} has {}, and {} at most {} with a cell between their corridors.", node.id,
                                  counted(links, "link"),
                                  node.templateName.empty() ? "the templates of kind " + node.kind + " have"
                                                            : "template " + node.templateName + " has",
                                  counted(most, "door")),
                      "Remove a link, or paint more door slots, two tiles apart and with a free way between them."));
        return choices;
    }

private:
    /// Null for a template that has errors.
    const TemplateOptions* optionsOf(const RoomTemplate& room) {
        const auto [entry, isNew] = known_.try_emplace(room.name);
        if (!isNew) return entry->second;
        if (std::vector<RoomForm> forms = checkedFormsOf(room, prepared_); !forms.empty())
            entry->second = &flow_.templates.emplace_back(oddfloor::optionsOf(room, std::move(forms)));
        return entry->second;
    }

    PreparedRules& prepared_;
    const Project& project_;
    PreparedFlow& flow_;
    std::map<std::string_view, const TemplateOptions*> known_;
};

}  // namespace

void prepareFlow(PreparedRules& prepared) {
    const LevelRules& rules = *prepared.rules;
    const FlowGraph& graph = rules.graph;
    append(prepared.problems, checkGraph(*prepared.project, rules));
    if (hasErrors(prepared.problems)) return;

    const auto flow = std::make_shared<PreparedFlow>();
    const auto edgeOf = [&](const GraphLink* link) {
        return std::minmax({graph.indexOf(link->from), graph.indexOf(link->to)});
    };
    for (const GraphLink& link : graph.links)
        if (!link.portal) flow->sources.push_back(&link);
    std::ranges::sort(flow->sources, {}, edgeOf);

    for (const GraphLink* link : flow->sources) flow->links.push_back({edgeOf(link).first, edgeOf(link).second});
    Random random(StreamKey(0) / "check");
    const std::optional<Embedding> embedding = embed(static_cast<int>(graph.nodes.size()), flow->links, random);
    if (!embedding) return prepared.problems.push_back(crossingOf(rules));

    Chooser chooser(prepared, *flow);
    for (size_t i = 0; i < graph.nodes.size(); ++i)
        flow->choices.push_back(chooser.choicesFor(graph.nodes[i], static_cast<int>(embedding->around[i].size())));
    flow->storeys = storeysOf(*prepared.project, rules);
    append(prepared.problems, checkStoreysUsed(rules, flow->storeys));
    addShafts(*flow, prepared);
    flow->parts = partsOf(flow->choices.size(), flow->links);
    flow->start = startOf(*prepared.project, graph);
    flow->exit = fallbackExitOf(*prepared.project, graph);
    prepared.ofMethod = flow;
}

Problems checkFlow(const PreparedRules& prepared) {
    const LevelRules& rules = *prepared.rules;
    // With the gap that each room keeps to its north and east.
    int64_t cells = 0;
    int64_t enemyPoints = 0;
    for (const std::vector<const TemplateOptions*>& choices : flowOf(prepared).choices) {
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
