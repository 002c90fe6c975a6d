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

void addRoomOf(int node, const RoomTemplate& room, const Brief& brief, const Schedule& schedule, const Site& site,
               Point shift, Draft& draft) {
    const std::string& id = brief.rules->graph.nodes[node].id;
    const Mooring& mooring = site.mooringOf(node);
    Placed placed{mooring.berth->placement, {}};
    placed.placement.cell = mooring.at + shift;
    for (size_t i = 0; i < mooring.doors.size(); ++i) {
        const GraphLink& link = *brief.flow->sources[schedule.around[node][i]];
        placed.doors.emplace_back(*mooring.berth->doors[mooring.doors[i]]).lock = link.to == id ? link.lock : "";
    }
    addRoom(draft, id, room, placed, *brief.rules);
}

/// By weight. Of templates that weigh the same, it avoids those that a neighbour has drawn.
const Berths& drawTemplate(std::vector<const Berths*> choices, std::span<const int> neighbours,
                           std::span<const RoomTemplate* const> drawn, StreamKey key) {
    const auto drawFrom = [](const std::vector<const Berths*>& some, StreamKey own) {
        std::vector<int> weights(some.size());
        std::ranges::transform(some, weights.begin(), [](const Berths* one) { return std::max(one->room->weight, 1); });
        return some[Random(own).weighted(weights)];
    };
    const int weight = drawFrom(choices, key / "weight")->room->weight;
    std::erase_if(choices, [&](const Berths* one) { return one->room->weight != weight; });
    std::vector<const Berths*> fresh = choices;
    for (const int neighbour : neighbours)
        std::erase_if(fresh, [&](const Berths* one) { return one->room == drawn[neighbour]; });
    return *drawFrom(fresh.empty() ? choices : fresh, key);
}

/// One try at building the graph, and how it went.
struct Trial {
    Trial(const Brief& brief, std::vector<std::span<const Berth>> berths, const Attempt& attempt, Random& random)
        : flow(*brief.flow),
          schedule(drawSchedule(flow.links, *embed(static_cast<int>(berths.size()), flow.links, random), random)) {
        const LevelRules& rules = *brief.rules;
        // In a level of fixed size, every other attempt builds as tightly as it can.
        const int slack = rules.isSized && attempt.number % 2 == 0 ? 0 : (attempt.number + 2) / 4;
        const BuildOrder order{flow.links,        schedule, std::move(berths),
                               rules.flowSpacing, slack,    kFirstPatience + attempt.number,
                               rules.isSized};
        site.emplace(flow.links, schedule, groundFor(order),
                     rules.isSized ? rules.size : Size{kLargestLevelSide, kLargestLevelSide});
        stuckAt = buildFlow(order, *site, random, attempt.cancellation);
    }

    /// Squared, as one corridor that wanders is worse than several that are a little long.
    int64_t cost() const {
        int64_t sum = 0;
        for (int link = 0; link < std::ssize(flow.links); ++link)
            sum += std::ssize(site->pathOf(link)) * std::ssize(site->pathOf(link));
        return stuckAt ? INT64_MAX : sum;
    }

    Rect extent() const {
        Rect all;
        for (int node = 0; node < std::ssize(flow.choices); ++node) all = all.united(site->mooringOf(node).box());
        for (int link = 0; link < std::ssize(flow.links); ++link) all = all.united(rectAround(site->pathOf(link)));
        return all;
    }

    const FlowBrief& flow;
    Schedule schedule;
    std::optional<Site> site;
    std::optional<int> stuckAt;
};

/// A small graph is quick to build, and shows every detour.
std::unique_ptr<Trial> bestTrial(const Brief& brief, const std::vector<std::span<const Berth>>& berths,
                                 const Attempt& attempt) {
    constexpr int kRoomsInAll = 90;
    constexpr int kMostTrials = 6;
    Random random(attempt.key / "flow");
    std::unique_ptr<Trial> best;
    for (int left = std::clamp(kRoomsInAll / static_cast<int>(berths.size()), 1, kMostTrials); left > 0; --left)
        if (auto trial = std::make_unique<Trial>(brief, berths, attempt, random); !best || trial->cost() < best->cost())
            best = std::move(trial);
    return best;
}

Result<void> giveUpAt(const LevelRules& rules, const std::string& node) {
    if (rules.isSized)
        return failure(
            {levelPath(rules.name) / "size"},
            fmt::format("The graph found no way to fit into {} cells; it stuck at node {}.", toText(rules.size), node),
            "Raise size, or leave it out so that the level takes what it needs.");
    return failure({nodePath(rules.name, node)}, fmt::format("No way was found for the corridors of node {}.", node),
                   "Give its template door slots on more sides, or remove a link.");
}

}  // namespace

Result<void> layOutFlow(const Brief& brief, const Attempt& attempt, Draft& draft) {
    const LevelRules& rules = *brief.rules;
    const FlowBrief& flow = *brief.flow;
    std::vector<std::vector<int>> neighbours(flow.choices.size());
    for (const Edge link : flow.links)
        for (const int node : {link.from, link.to}) neighbours[node].push_back(link.otherEnd(node));
    std::vector<std::span<const Berth>> berths;
    std::vector<const RoomTemplate*> templates(flow.choices.size());
    for (size_t node = 0; node < templates.size(); ++node) {
        const Berths& drawn = drawTemplate(flow.choices[node], neighbours[node], templates,
                                           attempt.key / "template" / rules.graph.nodes[node].id);
        berths.push_back(drawn.with(static_cast<int>(neighbours[node].size())));
        templates[node] = drawn.room;
    }
    const std::unique_ptr<Trial> best = bestTrial(brief, berths, attempt);
    if (best->stuckAt) return giveUpAt(rules, rules.graph.nodes[*best->stuckAt].id);
    const Schedule& schedule = best->schedule;
    const Site& site = *best->site;
    const Rect extent = best->extent();
    draft.level.size = rules.isSized ? rules.size : extent.size();
    const Point shift =
        Point{(draft.level.size.width - extent.width) / 2, (draft.level.size.height - extent.height) / 2} -
        extent.origin();
    if (attempt.watched) {
        Draft first{draft.level, draft.seed};
        addRoomOf(schedule.root, *templates[schedule.root], brief, schedule, site, shift, draft);
        attempt.reached(Stage::Outline);
        draft = std::move(first);
    }
    for (int node = 0; node < std::ssize(templates); ++node)
        addRoomOf(node, *templates[node], brief, schedule, site, shift, draft);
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
