#include "core/generate/methods/flow/flow.h"

#include <cmath>
#include <fmt/format.h>

#include "core/base/text.h"
#include "core/generate/layout/connect.h"
#include "core/generate/layout/draft_rooms.h"
#include "core/generate/layout/shafts.h"
#include "core/generate/methods/flow/builder.h"

namespace oddfloor {
namespace {

/// Another way for the graph to lie is a better bet than trying long with one.
constexpr int kFirstPatience = 5;
/// In cells.
constexpr int kLongestWantedCorridor = 30;

/// Several times what the rooms and their corridors cover, since branches spread unevenly.
Rect groundFor(const BuildOrder& order) {
    int64_t area = 0;
    int longest = 0;
    for (const std::span<const RoomOption> options : order.options) {
        const Size box = options.front().placement.boxCells();
        const int gap = order.spacing + 2 + 3 * order.slack;
        area += Size{box.width + gap, box.height + gap}.area();
        longest = std::max({longest, box.width, box.height});
    }
    int reach = 8;
    while (int64_t{reach} * reach < 3 * area) ++reach;
    return Rect{}.grown(std::min(reach + 2 * longest + 8, kLargestLevelSide));
}

/// That of the graph's own node at one of its ends.
int storeyOf(const PreparedFlow& flow, int link) {
    return flow.storeys[std::min(flow.links[link].from, flow.links[link].to)];
}

std::string idOf(int node, const PreparedRules& prepared) {
    const std::vector<GraphNode>& nodes = prepared.rules->graph.nodes;
    return node < std::ssize(nodes) ? nodes[node].id : flowOf(prepared).shafts[node - nodes.size()].id;
}

/// By weight. Of templates that weigh the same, it avoids those that a neighbour has drawn.
const TemplateOptions& drawTemplate(std::vector<const TemplateOptions*> choices, std::span<const int> neighbours,
                                    std::span<const RoomTemplate* const> drawn, StreamKey key) {
    const auto drawFrom = [](const std::vector<const TemplateOptions*>& some, StreamKey own) {
        std::vector<int> weights(some.size());
        std::ranges::transform(some, weights.begin(),
                               [](const TemplateOptions* one) { return std::max(one->room->weight, 1); });
        return some[Random(own).weighted(weights)];
    };
    const int weight = drawFrom(choices, key / "weight")->room->weight;
    std::erase_if(choices, [&](const TemplateOptions* one) { return one->room->weight != weight; });
    std::vector<const TemplateOptions*> fresh = choices;
    for (const int neighbour : neighbours)
        std::erase_if(fresh, [&](const TemplateOptions* one) { return one->room == drawn[neighbour]; });
    return *drawFrom(fresh.empty() ? choices : fresh, key);
}

/// One try at building the graph, and how it went.
struct Trial {
    Trial(const PreparedRules& prepared, const FlowPart& part, std::vector<std::span<const RoomOption>> options,
          const Attempt& attempt, Random& random)
        : part(part),
          longestWanted(std::max(kLongestWantedCorridor, 3 * prepared.rules->flowSpacing)),
          schedule(drawSchedule(part.edges, *embed(static_cast<int>(options.size()), part.edges, random), random)) {
        const LevelRules& rules = *prepared.rules;
        // In a level of fixed size, every other attempt builds as tightly as it can.
        const int slack = rules.isSized && attempt.number % 2 == 0 ? 0 : (attempt.number + 2) / 4;
        const BuildOrder order{part.edges,        schedule, std::move(options),
                               rules.flowSpacing, slack,    kFirstPatience + attempt.number,
                               rules.isSized};
        layout.emplace(part.edges, schedule, groundFor(order),
                       rules.isSized ? rules.size : Size{kLargestLevelSide, kLargestLevelSide});
        stuckAt = buildFlow(order, *layout, random, attempt.cancellation);
    }

    /// By how many cells its longest corridor is too long.
    int excess() const {
        int longest = 0;
        for (int link = 0; link < std::ssize(part.edges); ++link)
            longest = std::max(longest, static_cast<int>(layout->pathOf(link).size()));
        return stuckAt ? INT_MAX : std::max(longest - longestWanted, 0);
    }

    /// The lengths are squared, as one corridor that wanders is worse than several that are a little long.
    std::pair<int, int64_t> cost() const {
        int64_t sum = 0;
        for (int link = 0; link < std::ssize(part.edges); ++link)
            sum += std::ssize(layout->pathOf(link)) * std::ssize(layout->pathOf(link));
        return {excess(), stuckAt ? INT64_MAX : sum};
    }

    Rect extent() const {
        Rect all;
        for (int node = 0; node < std::ssize(part.nodes); ++node) all = all.united(layout->roomOf(node).box());
        for (int link = 0; link < std::ssize(part.edges); ++link) all = all.united(rectAround(layout->pathOf(link)));
        return all;
    }

    const FlowPart& part;
    int longestWanted;
    Schedule schedule;
    std::optional<FlowLayout> layout;
    std::optional<int> stuckAt;
    /// From its layout to the level.
    Point shift;
};

/// A small graph is quick to build, and shows every detour. Any graph gets more tries while a corridor is too long.
std::unique_ptr<Trial> bestTrial(const PreparedRules& prepared, const FlowPart& part,
                                 const std::vector<std::span<const RoomOption>>& options, const Attempt& attempt,
                                 Random& random) {
    constexpr int kRoomsInAll = 90;
    constexpr int kMostTrials = 6;
    constexpr int kRoomsForShortCorridors = 600;

    std::unique_ptr<Trial> best;
    const auto rooms = static_cast<int>(options.size());
    const int usual = std::clamp(kRoomsInAll / rooms, 1, kMostTrials);
    const auto goesOn = [&](int tried) {
        return tried < usual || (!best->stuckAt && best->excess() > 0 && tried * rooms < kRoomsForShortCorridors &&
                                 !attempt.cancellation.requested());
    };
    for (int tried = 0; goesOn(tried); ++tried)
        if (auto trial = std::make_unique<Trial>(prepared, part, options, attempt, random);
            !best || trial->cost() < best->cost())
            best = std::move(trial);
    return best;
}

/// A shaft has a room on each storey from that of its one link to that of the other.
void addRoomOf(const Trial& trial, int place, const RoomTemplate& room, const PreparedRules& prepared, Draft& draft) {
    const PreparedFlow& flow = flowOf(prepared);
    const int node = trial.part.nodes[place];
    std::vector<int> links = trial.schedule.around[place];
    for (int& link : links) link = trial.part.links[link];
    const bool isShaft = node >= std::ssize(flow.storeys);
    const auto [lowest, highest] = isShaft ? std::minmax({storeyOf(flow, links[0]), storeyOf(flow, links[1])})
                                           : std::pair{flow.storeys[node], flow.storeys[node]};
    const NodeRoom& nodeRoom = trial.layout->roomOf(place);
    for (int storey = lowest; storey <= highest; ++storey) {
        const std::string id = isShaft ? shaftRoom(flow.shafts[node - flow.storeys.size()], storey, *prepared.rules).id
                                       : idOf(node, prepared);
        RoomWithDoors placed{nodeRoom.option->placement, {}};
        placed.placement.cell = nodeRoom.at + trial.shift;
        for (size_t i = 0; i < nodeRoom.doors.size(); ++i)
            if (const GraphLink& link = *flow.sources[links[i]]; storeyOf(flow, links[i]) == storey)
                placed.doors.emplace_back(*nodeRoom.option->doors[nodeRoom.doors[i]]).lock =
                    link.to == id ? link.lock : "";
        addRoom(draft, storey, id, room, placed, *prepared.rules);
    }
}

void addPart(const Trial& trial, std::span<const RoomTemplate* const> templates, const PreparedRules& prepared,
             Draft& draft) {
    for (int place = 0; place < std::ssize(trial.part.nodes); ++place)
        addRoomOf(trial, place, *templates[trial.part.nodes[place]], prepared, draft);
    for (int place = 0; const int link : trial.part.links)
        for (const Point cell : trial.layout->pathOf(place++))
            draft.storeys[storeyOf(flowOf(prepared), link)].zones[cell + trial.shift] = kFirstGrowthZone + link;
}

/// Sets the parts side by side in rows, and returns the cells that they take together.
Size arrange(std::span<const std::unique_ptr<Trial>> parts, const LevelRules& rules) {
    int64_t area = 0;
    for (const auto& part : parts) area += part->extent().grown(1).size().area();
    const int rowLength = rules.isSized ? rules.size.width : static_cast<int>(1.5 * std::sqrt(area));
    Rect all;
    Point next;
    for (const auto& part : parts) {
        const Rect extent = part->extent();
        if (next.x > 0 && next.x + extent.width > rowLength) next = {0, all.endY() + 1};
        part->shift = next - extent.origin();
        all = all.united(extent.moved(part->shift));
        next.x += extent.width + 1;
    }
    return all.size();
}

Result<void> giveUpAt(const LevelRules& rules, const std::string& node) {
    if (rules.isSized)
        return failure(
            "too_little_room", {levelPath(rules.name) / "size"},
            fmt::format("The graph found no way to fit into {} cells; it stuck at node {}.", toText(rules.size), node),
            "Raise size, or leave it out so that the level takes what it needs.");
    return failure("node_stuck", {nodePath(rules.name, node)},
                   fmt::format("No way was found for the corridors of node {}.", node),
                   "Give its template door slots on more sides, or remove a link.");
}

}  // namespace

// The graph is laid out in one plane whatever its storeys, so that each shaft is in one place for both of its links.
Result<void> layOutFlow(const PreparedRules& prepared, const Attempt& attempt, Draft& draft) {
    const LevelRules& rules = *prepared.rules;
    const PreparedFlow& flow = flowOf(prepared);
    std::vector<std::vector<int>> neighbours(flow.choices.size());
    for (const Edge link : flow.links)
        for (const int node : {link.from, link.to}) neighbours[node].push_back(link.otherEnd(node));
    std::vector<std::span<const RoomOption>> options;
    std::vector<const RoomTemplate*> templates(flow.choices.size());
    for (size_t node = 0; node < templates.size(); ++node) {
        const TemplateOptions& drawn = drawTemplate(flow.choices[node], neighbours[node], templates,
                                                    attempt.key / "template" / idOf(static_cast<int>(node), prepared));
        options.push_back(drawn.with(static_cast<int>(neighbours[node].size())));
        templates[node] = drawn.room;
    }
    Random random(attempt.key / "flow");
    std::vector<std::unique_ptr<Trial>> parts;
    for (const FlowPart& part : flow.parts) {
        std::vector<std::span<const RoomOption>> own(part.nodes.size());
        std::ranges::transform(part.nodes, own.begin(), [&](int node) { return options[node]; });
        const Trial& best = *parts.emplace_back(bestTrial(prepared, part, own, attempt, random));
        if (best.stuckAt) return giveUpAt(rules, idOf(part.nodes[*best.stuckAt], prepared));
    }
    const Size taken = arrange(parts, rules);
    const Size most = rules.isSized ? rules.size : Size{kLargestLevelSide, kLargestLevelSide};
    if (taken.width > most.width || taken.height > most.height)
        return giveUpAt(rules, idOf(flow.parts.back().nodes[0], prepared));
    draft.level.size = rules.isSized ? rules.size : taken;
    for (const auto& part : parts)
        part->shift = part->shift +
                      Point{(draft.level.size.width - taken.width) / 2, (draft.level.size.height - taken.height) / 2};
    if (attempt.watched) {
        Draft first{draft.level, draft.seed, draft.storeys};
        const int root = parts[0]->schedule.root;
        addRoomOf(*parts[0], root, *templates[flow.parts[0].nodes[root]], prepared, draft);
        attempt.reached(Stage::Outline);
        draft = std::move(first);
    }
    for (DraftStorey& storey : draft.storeys) storey.zones = Zones(draft.level.size, kClosedZone);
    for (const auto& part : parts) addPart(*part, templates, prepared, draft);
    draft.startRoom = rules.graph.nodes[flow.start].id;
    if (flow.exit >= 0) draft.exitRoom = rules.graph.nodes[flow.exit].id;
    for (const GraphNode& node : rules.graph.nodes)
        if (!node.key.empty()) draft.keys.push_back({node.key, node.id});
    return {};
}

constinit const LayoutMethod kFlowMethod{
    .traits = {.takesSize = true, .sizesItself = true, .takesGraph = true, .hasCorridors = true},
    .outline = "first room",
    .prepare = prepareFlow,
    .check = checkFlow,
    .layOut = layOutFlow,
    .connect = openHallways,
    .costOfFailure = 10};

}  // namespace oddfloor
