#include "core/layout/flow/flow.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/layout/draft_rooms.h"
#include "core/layout/flow/builder.h"

namespace oddfloor {
namespace {

/// Another way for the graph to lie is a better bet than trying long with one.
constexpr int kFirstPatience = 5;

/// Several times what the rooms and their corridors cover, since branches spread unevenly.
Rect groundFor(const BuildOrder& order) {
    int64_t area = 0;
    int longest = 0;
    for (const std::span<const Berth> berths : order.berths) {
        const Size box = berths.front().placement.boxCells();
        const int gap = order.spacing + 2 + 3 * order.slack;
        area += Size{box.width + gap, box.height + gap}.area();
        longest = std::max({longest, box.width, box.height});
    }
    int reach = 8;
    while (int64_t{reach} * reach < 3 * area) ++reach;
    return Rect{}.grown(std::min(reach + 2 * longest + 8, kLargestLevelSide));
}

void addRooms(const Brief& brief, const Schedule& schedule, const Site& site,
              std::span<const RoomTemplate* const> templates, Point shift, size_t mostRooms, Draft& draft) {
    const FlowGraph& graph = brief.rules->graph;
    std::vector<int> nodes{schedule.root};
    for (const Step& step : schedule.steps) nodes.insert(nodes.end(), step.rooms.begin(), step.rooms.end());
    nodes.resize(std::min(nodes.size(), mostRooms));
    std::ranges::sort(nodes);
    for (const int node : nodes) {
        const Mooring& mooring = site.mooringOf(node);
        Placed placed{mooring.berth->placement, {}};
        placed.placement.cell = mooring.at + shift;
        for (size_t i = 0; i < mooring.doors.size(); ++i) {
            const GraphLink& link = *brief.flow->sources[schedule.around[node][i]];
            placed.doors.emplace_back(*mooring.berth->doors[mooring.doors[i]]).lock =
                link.to == graph.nodes[node].id ? link.lock : "";
        }
        addRoom(draft, graph.nodes[node].id, *templates[node], placed, *brief.rules);
    }
}

Rect extentOf(const Site& site, const FlowBrief& flow) {
    Rect extent;
    for (int node = 0; node < std::ssize(flow.choices); ++node) extent = extent.united(site.mooringOf(node).box());
    for (int link = 0; link < std::ssize(flow.links); ++link)
        for (const Point cell : site.pathOf(link)) extent = extent.united(Rect::at(cell));
    return extent;
}

}  // namespace

Result<void> layOutFlow(const Brief& brief, const Attempt& attempt, Draft& draft) {
    const LevelRules& rules = *brief.rules;
    const FlowBrief& flow = *brief.flow;
    Random random(attempt.key / "flow");
    const Schedule schedule =
        drawSchedule(flow.links, *embed(static_cast<int>(flow.choices.size()), flow.links, random), random);
    // In a level of fixed size, every other attempt builds as tightly as it can.
    const int slack = rules.isSized && attempt.number % 2 == 0 ? 0 : (attempt.number + 2) / 4;
    BuildOrder order{flow.links,   schedule, {}, rules.flowSpacing, slack, kFirstPatience + attempt.number,
                     rules.isSized};
    std::vector<const RoomTemplate*> templates;
    for (size_t node = 0; const std::vector<const Berths*>& choices : flow.choices) {
        std::vector<int> weights(choices.size());
        std::ranges::transform(choices, weights.begin(),
                               [](const Berths* one) { return std::max(one->room->weight, 1); });
        const Berths& drawn = *choices[Random(attempt.key / "template" / rules.graph.nodes[node].id).weighted(weights)];
        order.berths.push_back(drawn.with(static_cast<int>(schedule.around[node++].size())));
        templates.push_back(drawn.room);
    }

    Site site(flow.links, schedule, groundFor(order),
              rules.isSized ? rules.size : Size{kLargestLevelSide, kLargestLevelSide});
    if (const std::optional<int> stuck = buildFlow(order, site, random, attempt.cancellation)) {
        const std::string& id = rules.graph.nodes[*stuck].id;
        if (rules.isSized)
            return failure({levelPath(rules.name) / "size"},
                           fmt::format("The graph found no way to fit into {} cells; it stuck at node {}.",
                                       toText(rules.size), id),
                           "Raise size, or leave it out so that the level takes what it needs.");
        return failure({nodePath(rules.name, id)}, fmt::format("No way was found for the corridors of node {}.", id),
                       "Give its template door slots on more sides, or remove a link.");
    }

    const Rect extent = extentOf(site, flow);
    draft.level.size = rules.isSized ? rules.size : extent.size();
    const Point shift =
        Point{(draft.level.size.width - extent.width) / 2, (draft.level.size.height - extent.height) / 2} -
        extent.origin();
    if (attempt.watched) {
        Draft first{draft.level};
        addRooms(brief, schedule, site, templates, shift, 1, draft);
        attempt.reached(Stage::Outline);
        draft = std::move(first);
    }
    addRooms(brief, schedule, site, templates, shift, templates.size(), draft);
    draft.zones = Zones(draft.level.size, kClosedZone);
    for (int link = 0; link < std::ssize(flow.links); ++link)
        for (const Point cell : site.pathOf(link)) draft.zones[cell + shift] = kFirstGrowthZone + link;
    draft.startRoom = rules.graph.nodes[flow.start].id;
    if (flow.exit >= 0) draft.exitRoom = rules.graph.nodes[flow.exit].id;
    for (const GraphNode& node : rules.graph.nodes)
        if (!node.key.empty()) draft.keys.push_back({node.key, node.id});
    return {};
}

}  // namespace oddfloor
