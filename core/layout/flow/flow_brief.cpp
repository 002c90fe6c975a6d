#include <fmt/format.h>
#include <map>

#include "core/base/text.h"
#include "core/check/graph_checks.h"
#include "core/check/rule_checks.h"
#include "core/layout/flow/flow.h"

namespace oddfloor {
namespace {

std::string nameOf(const GraphLink& link) {
    return link.from + " - " + link.to;
}

Problem crossingOf(const LevelRules& rules) {
    const FlowGraph& graph = rules.graph;
    std::vector<Edge> links;
    links.reserve(graph.links.size());
    for (const GraphLink& link : graph.links) links.push_back({graph.indexOf(link.from), graph.indexOf(link.to)});
    const std::vector<int> crossing = crossingLinks(static_cast<int>(graph.nodes.size()), links);
    std::vector<std::string> others;
    for (const int link : std::span(crossing).first(crossing.size() - 1)) others.push_back(nameOf(graph.links[link]));
    return error({linkPath(rules.name, crossing.back())},
                 fmt::format("The graph cannot lie flat: the link {} would have to cross one of {}.",
                             nameOf(graph.links[crossing.back()]), joined(others)),
                 "Remove one of these links.");
}

class Chooser {
public:
    Chooser(Brief& brief, FlowBrief& flow) : brief_(brief), project_(*brief.project), flow_(flow) {}

    std::vector<const Berths*> choicesFor(const GraphNode& node, int links) {
        std::vector<const RoomTemplate*> rooms;
        for (const RoomTemplate& room : project_.templates)
            if (node.templateName.empty() ? room.kind == node.kind && room.weight > 0 : room.name == node.templateName)
                rooms.push_back(&room);
        std::ranges::sort(rooms, {}, &RoomTemplate::rank);
        std::vector<const Berths*> all(rooms.size());
        for (size_t i = 0; i < rooms.size(); ++i) all[i] = berthsOf(*rooms[i]);
        std::vector<const Berths*> choices;
        int most = 0;
        for (const Berths* berths : all) {
            if (!berths) return {};
            most = std::max(most, berths->mostDoors());
            if (berths->mostDoors() >= std::max(links, 1)) choices.push_back(berths);
        }
        if (choices.empty())
            brief_.problems.push_back(
                error({nodePath(brief_.rules->name, node.id)},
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
    const Berths* berthsOf(const RoomTemplate& room) {
        const auto [entry, isNew] = known_.try_emplace(room.name);
        if (!isNew) return entry->second;
        if (std::vector<RoomForm> forms = checkedFormsOf(room, brief_); !forms.empty())
            entry->second = &flow_.templates.emplace_back(oddfloor::berthsOf(room, std::move(forms)));
        return entry->second;
    }

    Brief& brief_;
    const Project& project_;
    FlowBrief& flow_;
    std::map<std::string_view, const Berths*> known_;
};

}  // namespace

void prepareFlow(Brief& brief) {
    const LevelRules& rules = *brief.rules;
    const FlowGraph& graph = rules.graph;
    append(brief.problems, checkGraph(*brief.project, rules));
    if (hasErrors(brief.problems)) return;

    const auto flow = std::make_shared<FlowBrief>();
    const auto edgeOf = [&](const GraphLink* link) {
        return std::minmax({graph.indexOf(link->from), graph.indexOf(link->to)});
    };
    for (const GraphLink& link : graph.links) flow->sources.push_back(&link);
    std::ranges::sort(flow->sources, {}, edgeOf);
    for (const GraphLink* link : flow->sources) flow->links.push_back({edgeOf(link).first, edgeOf(link).second});
    Random random(StreamKey(0) / "check");
    const std::optional<Embedding> embedding = embed(static_cast<int>(graph.nodes.size()), flow->links, random);
    if (!embedding) return brief.problems.push_back(crossingOf(rules));

    Chooser chooser(brief, *flow);
    for (size_t i = 0; i < graph.nodes.size(); ++i)
        flow->choices.push_back(chooser.choicesFor(graph.nodes[i], static_cast<int>(embedding->around[i].size())));
    flow->start = startOf(*brief.project, graph);
    flow->exit = fallbackExitOf(*brief.project, graph);
    brief.flow = flow;
}

Problems checkFlow(const Brief& brief) {
    const LevelRules& rules = *brief.rules;
    // With the gap that each room keeps to its north and east.
    int64_t cells = 0;
    int64_t enemyPoints = 0;
    for (const std::vector<const Berths*>& choices : brief.flow->choices) {
        int richest = 0;
        for (const Berths* berths : choices) richest = std::max(richest, mostEnemyPoints(*berths->forms));
        enemyPoints += richest;
        int smallest = INT_MAX;
        for (const Berths* berths : choices)
            for (const Berth& berth : berths->all)
                smallest = std::min(
                    smallest, Size{berth.placement.boxCells().width + 1, berth.placement.boxCells().height + 1}.area());
        cells += smallest;
    }
    const Size size = rules.isSized ? rules.size : Size{kLargestLevelSide, kLargestLevelSide};
    if (cells <= Size{size.width + 1, size.height + 1}.area()) return checkEnemyCount(rules, enemyPoints);
    return {error({levelPath(rules.name) / "size"},
                  fmt::format("The rooms alone need {} cells, and the level has {}.", cells, size.area()),
                  "Leave size out, so that the level takes what it needs, or use fewer rooms.")};
}

}  // namespace oddfloor
