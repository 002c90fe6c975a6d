#include "core/generate/methods/flow/flow.h"

#include <cmath>
#include <fmt/format.h>

#include "core/base/text.h"
#include "core/generate/layout/connect.h"
#include "core/generate/layout/draft_rooms.h"
#include "core/generate/layout/shafts.h"
#include "core/generate/methods/flow/builder.h"
#include "core/generate/methods/flow/casting.h"
#include "core/generate/methods/flow/mission.h"
#include "core/generate/methods/flow/play_checks.h"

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

/// One try at building the graph, and how it went.
struct Trial {
    Trial(const LevelRules& rules, const FlowPart& part, const PartCast& cast, const Attempt& attempt, Random& random)
        : part(part),
          longestWanted(std::max(kLongestWantedCorridor, 3 * rules.flowSpacing)),
          schedule(drawSchedule(part.edges, *embed(static_cast<int>(part.nodes.size()), part.edges, random), random)) {
        // In a level of fixed size, every other attempt builds as tightly as it can.
        const int slack = rules.isSized && attempt.number % 2 == 0 ? 0 : (attempt.number + 2) / 4;
        const BuildOrder order{part.edges,    schedule,
                               cast.options,  std::max(rules.flowSpacing, 1),
                               slack,         kFirstPatience + attempt.number,
                               rules.isSized, cast.types,
                               cast.touches,  cast.waysIn};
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
std::unique_ptr<Trial> bestTrial(const LevelRules& rules, const FlowPart& part, const PartCast& cast,
                                 const Attempt& attempt, Random& random) {
    constexpr int kRoomsInAll = 90;
    constexpr int kMostTrials = 6;
    constexpr int kRoomsForShortCorridors = 600;

    std::unique_ptr<Trial> best;
    const auto rooms = static_cast<int>(part.nodes.size());
    const int usual = std::clamp(kRoomsInAll / rooms, 1, kMostTrials);
    const auto goesOn = [&](int tried) {
        return tried < usual || (!best->stuckAt && best->excess() > 0 && tried * rooms < kRoomsForShortCorridors &&
                                 !attempt.cancellation.requested());
    };
    for (int tried = 0; goesOn(tried); ++tried)
        if (auto trial = std::make_unique<Trial>(rules, part, cast, attempt, random);
            !best || trial->cost() < best->cost())
            best = std::move(trial);
    return best;
}

/// The door of the node at that place for one of the part's links.
Door doorFor(const Trial& trial, int place, int link, const PreparedFlow& flow) {
    const GraphLink& source = *flow.sources[trial.part.links[link]];
    const int node = trial.part.nodes[place];
    const int other = trial.part.edges[link].otherEnd(place);
    Door door = trial.layout->doorOf(place, link);
    const bool isTouching = trial.layout->pathOf(link).empty();
    if (isTouching) {
        door.to = flow.idOf(trial.part.nodes[other]);
        door.porch = door.tiles != trial.layout->doorOf(other, link).tiles;
    }
    door.tiles = door.tiles.moved(trial.shift * kTilesPerCell);
    if (node >= std::ssize(flow.graph.nodes)) return door;
    // A corridor that led to a blank wall would give a secret away, so both its doors are secret.
    if (flow.idOf(node) == source.to)
        door.latch = source.latch();
    else
        door.latch = isTouching ? source.latch().reversed() : Latch{.secret = source.secret};
    return door;
}

/// A shaft has a room on each storey from that of its one link to that of the other.
void addRoomOf(const Trial& trial, int place, const RoomTemplate& room, const PreparedFlow& flow,
               const LevelRules& rules, Draft& draft) {
    const int node = trial.part.nodes[place];
    const std::vector<int>& links = trial.schedule.around[place];
    const auto storeyOfOwn = [&](int link) { return storeyOf(flow, trial.part.links[link]); };
    const bool isShaft = node >= std::ssize(flow.storeys);
    const auto [lowest, highest] = isShaft ? std::minmax({storeyOfOwn(links[0]), storeyOfOwn(links[1])})
                                           : std::pair{flow.storeys[node], flow.storeys[node]};
    CellPlacement placement = trial.layout->roomOf(place).placement();
    placement.cell = placement.cell + trial.shift;
    for (int storey = lowest; storey <= highest; ++storey) {
        const std::string id =
            isShaft ? shaftRoom(flow.shafts[node - flow.storeys.size()], storey, rules).id : flow.idOf(node);
        std::vector<Door> doors;
        for (const int link : links)
            if (storeyOfOwn(link) == storey) doors.push_back(doorFor(trial, place, link, flow));
        addRoom(draft, storey, roomFrom(id, room, rules), {placement.inTiles(), std::move(doors), !isShaft});
    }
}

void addPart(const Trial& trial, const Cast& cast, const PreparedFlow& flow, const LevelRules& rules, Draft& draft) {
    for (int place = 0; place < std::ssize(trial.part.nodes); ++place)
        addRoomOf(trial, place, *cast.templates[trial.part.nodes[place]]->room, flow, rules, draft);
    for (int place = 0; const int link : trial.part.links)
        for (const Point cell : trial.layout->pathOf(place++))
            draft.storeys[storeyOf(flow, link)].zones[cell + trial.shift] = kFirstGrowthZone + link;
}

void addGoals(const PreparedFlow& flow, Draft& draft) {
    draft.level.graph = flow.graph;
    draft.startRoom = flow.idOf(flow.start);
    if (flow.exit >= 0) draft.exitRoom = flow.idOf(flow.exit);
    for (GraphNode& node : draft.level.graph.nodes) {
        node.at.reset();
        for (const std::string& lock : node.keys) draft.keys.push_back({lock, node.id});
        for (const std::string& lock : node.switches) draft.keys.push_back({lock, node.id, true});
    }
}

Result<std::shared_ptr<const PreparedFlow>> flowFor(const PreparedRules& prepared, const Attempt& attempt) {
    if (const auto& drawn = flowSupplyOf(prepared).drawn) return drawn;
    return growMission(prepared, attempt.key / "mission")
        .and_then([&](FlowGraph graph) -> Result<std::shared_ptr<const PreparedFlow>> {
            Problems problems;
            if (auto flow = prepareGraph(std::move(graph), prepared, problems)) return flow;
            return tl::unexpected(firstErrorOf(problems));
        });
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
    return failure("node_stuck", {pathOfNode(rules, node)},
                   fmt::format("No way was found for the corridors of node {}.", node),
                   "Give its template door slots on more sides, or remove a link.");
}

}  // namespace

// The graph is laid out in one plane whatever its storeys, so that each shaft is in one place for both of its links.
Result<void> layOutFlow(const PreparedRules& prepared, const Attempt& attempt, Draft& draft) {
    const LevelRules& rules = *prepared.rules;
    const auto ready = flowFor(prepared, attempt);
    if (!ready) return tl::unexpected(ready.error());
    draft.ofMethod = *ready;
    const PreparedFlow& flow = **ready;
    const Result<Cast> cast = drawCast(flow, rules, attempt.key);
    if (!cast) return tl::unexpected(cast.error());
    Random random(attempt.key / "flow");
    std::vector<std::unique_ptr<Trial>> parts;
    for (const FlowPart& part : flow.parts) {
        const Trial& best = *parts.emplace_back(bestTrial(rules, part, cast->of(part, flow, rules), attempt, random));
        if (best.stuckAt) return giveUpAt(rules, flow.idOf(part.nodes[*best.stuckAt]));
    }
    const Size taken = arrange(parts, rules);
    const Size most = rules.isSized ? rules.size : Size{kLargestLevelSide, kLargestLevelSide};
    if (taken.width > most.width || taken.height > most.height)
        return giveUpAt(rules, flow.idOf(flow.parts.back().nodes[0]));
    draft.level.size = rules.isSized ? rules.size : taken;
    for (const auto& part : parts)
        part->shift = part->shift +
                      Point{(draft.level.size.width - taken.width) / 2, (draft.level.size.height - taken.height) / 2};
    if (attempt.watched) {
        Draft first{draft.level, draft.seed, draft.storeys};
        const int root = parts[0]->schedule.root;
        addRoomOf(*parts[0], root, *cast->templates[flow.parts[0].nodes[root]]->room, flow, rules, draft);
        attempt.reached(Stage::Outline);
        draft = std::move(first);
        draft.ofMethod = *ready;
    }
    for (DraftStorey& storey : draft.storeys) storey.zones = Zones(draft.level.size, kClosedZone);
    for (const auto& part : parts) addPart(*part, *cast, flow, rules, draft);
    for (int storey = 0; rules.flowSpacing == 0 && storey < rules.storeys.count; ++storey)
        wallUpBlindWindows(draft.level, storey);
    addGoals(flow, draft);
    return {};
}

constinit const LayoutMethod kFlowMethod{
    .traits = {.takesSize = true, .sizesItself = true, .takesGraph = true, .hasCorridors = true, .pairsDoors = true},
    .outline = "first room",
    .prepare = prepareFlow,
    .check = checkFlow,
    .layOut = layOutFlow,
    .connect = openHallways,
    .costOfFailure = 10};

}  // namespace oddfloor
