#include "core/generate/methods/flow/mission.h"

#include <algorithm>
#include <fmt/format.h>

#include "core/base/text.h"
#include "core/generate/methods/flow/graph_checks.h"
#include "core/generate/methods/flow/graph_puzzle.h"
#include "core/generate/methods/flow/mission_shape.h"
#include "core/generate/methods/flow/play_checks.h"

namespace oddfloor {
namespace {

/// More make a knot of corridors round the room.
constexpr int kMostGrownLinks = 4;

JsonPath missionPath(const LevelRules& rules, std::string_view key) {
    return levelPath(rules.name) / "mission" / key;
}

const GraphNode* nodeOfKind(const Project& project, const FlowGraph& graph, const std::string& kind) {
    const auto found =
        std::ranges::find_if(graph.nodes, [&](const GraphNode& node) { return kindOf(project, node) == kind; });
    return found == graph.nodes.end() ? nullptr : &*found;
}

/// What is drawn, with a start and an end.
FlowGraph baseOf(const Project& project, const LevelRules& rules) {
    FlowGraph graph = rules.graph;
    for (const std::string& kind : {kStartKind, kEndKind}) {
        if (nodeOfKind(project, graph, kind)) continue;
        std::vector<std::string> ids(graph.nodes.size());
        std::ranges::transform(graph.nodes, ids.begin(), &GraphNode::id);
        graph.nodes.push_back({freeName(ids, kind), kind});
    }
    std::ranges::sort(graph.nodes, {}, &GraphNode::id);
    return graph;
}

/// Typed slots count only where a template has no others, as few neighbours would suit them.
int mostDoorsFor(const GraphNode& node, const PreparedRules& prepared, bool evenIfLimited = true) {
    int most = 0;
    for (const TemplateOptions* options : flowSupplyOf(prepared).templatesFor(node))
        if (evenIfLimited || !options->room->most)
            most = std::max(most, options->plainDoors() > 0 ? options->plainDoors() : options->mostDoors());
    return most;
}

/// The drawn links of the node that may have typed slots, and so leave its others free.
int typedLinksOf(const GraphNode& node, const PreparedRules& prepared) {
    const FlowGraph& drawn = prepared.rules->graph;
    const auto typesOf = [&](const GraphNode& one) {
        std::set<std::string_view> types;
        for (const TemplateOptions* options : flowSupplyOf(prepared).templatesFor(one))
            for (const auto& [type, count] : options->types)
                if (!type.empty()) types.insert(type);
        return types;
    };
    const std::set<std::string_view> own = typesOf(node);
    return static_cast<int>(std::ranges::count_if(drawn.links, [&](const GraphLink& link) {
        if (own.empty() || link.portal || (link.from != node.id && link.to != node.id)) return false;
        const GraphNode& other = drawn.nodes[drawn.indexOf(link.from == node.id ? link.to : link.from)];
        return std::ranges::any_of(typesOf(other), [&](std::string_view type) { return own.contains(type); });
    }));
}

/// A template that a level has only a few of cannot be counted on for every fork.
int grownDoorsOf(const PreparedRules& prepared) {
    int most = 0;
    for (const bool evenIfLimited : {false, true}) {
        for (const std::string& kind : dealtKindsOf(*prepared.project, prepared.rules->mission))
            most = std::max(most, mostDoorsFor({.kind = kind}, prepared, evenIfLimited));
        if (most > 2) break;
    }
    return std::min(most, kMostGrownLinks);
}

MissionCounts leastOf(const MissionRules& mission) {
    return {mission.rooms.least, mission.cycles.value_or(Range{}).least, mission.sidePaths.value_or(Range{}).least,
            mission.locks.value_or(Range{}).least};
}

MissionCounts drawCounts(const MissionRules& mission, int drawn, bool canFork, Random& random) {
    const int rooms = std::max(random.in(mission.rooms), drawn);
    const auto draw = [&](const std::optional<Range>& given, int roomsForEach, bool isPossible) {
        const int count = given ? random.in(*given) : (rooms - drawn + random.below(roomsForEach)) / roomsForEach;
        return isPossible ? count : 0;
    };
    MissionCounts counts{rooms};
    counts.cycles = draw(mission.cycles, 10, canFork);
    counts.sidePaths = draw(mission.sidePaths, 7, canFork);
    counts.locks = draw(mission.locks, 10, true);
    const MissionCounts least = leastOf(mission);
    for (int turn = 0; counts.roomsNeeded() > std::max(rooms - drawn, least.roomsNeeded()); ++turn) {
        const auto count =
            std::array{&MissionCounts::sidePaths, &MissionCounts::cycles, &MissionCounts::locks}.at(turn % 3);
        if (counts.*count > least.*count) --(counts.*count);
    }
    return counts;
}

Result<void> checkMade(MissionCounts made, MissionCounts wanted, const LevelRules& rules) {
    MissionCounts least = leastOf(rules.mission);
    least.rooms = wanted.rooms;
    for (const auto& [key, count] : {std::pair{"rooms", &MissionCounts::rooms},
                                     {"locks", &MissionCounts::locks},
                                     {"side_paths", &MissionCounts::sidePaths},
                                     {"cycles", &MissionCounts::cycles}})
        if (made.*count < least.*count)
            return failure(
                "too_few_rooms_for_mission", {missionPath(rules, key)},
                fmt::format("This seed found space for {} of its {} {}.", made.*count, least.*count, spaced(key)),
                "Raise mission.rooms, give the templates more door slots, or give more patterns a weight.");
    return {};
}

/// For each key that the drawn graph lacks.
std::vector<OwedKey> keysOwed(const FlowGraph& graph, const LevelRules& rules) {
    std::map<std::string, int64_t> supply;
    for (const GraphNode& node : graph.nodes)
        for (const auto* locks : {&node.keys, &node.switches})
            for (const std::string& lock : *locks) ++supply[lock];
    std::vector<OwedKey> owed;
    for (size_t index = 0; const GraphLink& link : graph.links) {
        for (const std::string& lock : std::set(link.locks.begin(), link.locks.end())) {
            const auto need = std::ranges::count(link.locks, lock);
            for (; supply[lock] < need; ++supply[lock]) owed.push_back({index, lock});
            if (rules.consumedKeys.contains(lock)) supply[lock] -= need;
        }
        ++index;
    }
    return owed;
}

/// Each goes where the player gets to before its door: to a dead end if there is one, and among the last rooms.
void hideKeys(std::vector<OwedKey> owed, GrowingGraph& growing, const PreparedRules& prepared, Random& random) {
    FlowGraph& graph = growing.graph();
    while (!owed.empty()) {
        const GraphPuzzle puzzle(*prepared.project, *prepared.rules, graph);
        const LockGraph::Reach all = puzzle.graph.reach(puzzle.start);
        const auto next = std::ranges::min_element(owed, {}, [&](const OwedKey& one) {
            const GraphLink& link = graph.links[one.link];
            return std::ranges::find_if(all.places, [&](int place) {
                return graph.nodes[place].id == link.from || graph.nodes[place].id == link.to;
            });
        });
        std::vector<int> places =
            puzzle.graph.reach(puzzle.start, puzzle.graph.noProgress(), {.shutDoor = puzzle.doorOf(next->link)}).places;
        const GraphLink& link = graph.links[next->link];
        std::vector<std::tuple<bool, bool, bool, int, int>> ranked;
        for (int order = 0; const int place : places) {
            const GraphNode& node = graph.nodes[place];
            const bool isEmpty = GrowingGraph::isGrown(node) && node.keys.empty() && node.switches.empty();
            ranked.emplace_back(isEmpty, growing.linksOf(node.id) == 1 && isEmpty,
                                node.id != link.from && node.id != link.to, order++ + random.below(4), place);
        }
        GraphNode& keeper = graph.nodes[std::get<4>(std::ranges::max(ranked))];
        if (next->link < prepared.rules->graph.links.size())
            keeper.keys.push_back(next->lock);
        else
            giveKey(keeper, next->lock, *prepared.rules, random);
        owed.erase(next);
    }
}

/// Each room takes the kind that has had least of its share. Dead ends choose first and prefer the kinds that are
/// limited, as those are the prizes; then come the rooms with most links.
Result<void> dealKinds(GrowingGraph& growing, const PreparedRules& prepared, Random& random) {
    struct Share {
        std::string kind;
        std::vector<const TemplateOptions*> templates;
        int64_t weight;
        int64_t left = 0;
        int64_t dealt = 0;
        bool isLimited = false;
    };
    const std::vector<std::string> kinds = dealtKindsOf(*prepared.project, prepared.rules->mission);
    std::vector<Share> shares;
    for (const std::string& kind : std::set(kinds.begin(), kinds.end())) {
        Share& share = shares.emplace_back(
            Share{kind, flowSupplyOf(prepared).templatesFor({.kind = kind}), std::ranges::count(kinds, kind)});
        for (const TemplateOptions* options : share.templates) share.left += options->room->most.value_or(kMostNodes);
        share.isLimited = share.left < kMostNodes;
        share.left -= std::ranges::count_if(
            growing.graph().nodes, [&](const GraphNode& node) { return kindOf(*prepared.project, node) == kind; });
    }
    std::vector<GraphNode*> nodes;
    for (GraphNode& node : growing.graph().nodes)
        if (GrowingGraph::isGrown(node) && node.kind.empty()) nodes.push_back(&node);
    random.shuffle(nodes);
    std::ranges::stable_sort(nodes, std::greater{}, [&](const GraphNode* node) {
        return std::pair{growing.linksOf(node->id) == 1, growing.linksOf(node->id)};
    });

    for (GraphNode* node : nodes) {
        const int links = growing.linksOf(node->id);
        random.shuffle(shares);
        std::ranges::stable_partition(shares, [&](const Share& share) { return share.isLimited == (links == 1); });
        Share* best = nullptr;
        for (Share& share : shares)
            if (share.left > 0 && (!best || share.dealt * best->weight < best->dealt * share.weight) &&
                std::ranges::any_of(share.templates, [&](const TemplateOptions* options) {
                    return options->takes(links) && options->plainDoors() >= links;
                }))
                best = &share;
        if (!best)
            return failure(
                "too_few_doors", {missionPath(*prepared.rules, "kinds")},
                fmt::format("No template of these kinds is left for a room with {}.", counted(links, "link")),
                "Add a kind whose templates have more door slots, require fewer and may come any number of times.");
        node->kind = best->kind;
        --best->left;
        ++best->dealt;
    }
    return {};
}

}  // namespace

std::vector<std::string> dealtKindsOf(const Project& project, const MissionRules& mission) {
    if (!mission.kinds.empty()) return mission.kinds;
    std::map<std::string, int> counts;
    for (const RoomTemplate& room : project.templates)
        if (room.isRoom() && room.weight > 0 && !isUnaskedKind(room.kind)) ++counts[room.kind];
    if (counts.empty()) return {};
    return {std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first};
}

std::set<std::string> kindsGrownBy(const Project& project, const LevelRules& rules) {
    if (!rules.mission.isOn()) return {};
    const std::vector<std::string> dealt = dealtKindsOf(project, rules.mission);
    std::set<std::string> kinds(dealt.begin(), dealt.end());
    for (const std::string& kind : {kStartKind, kEndKind})
        if (!nodeOfKind(project, rules.graph, kind)) kinds.insert(kind);
    if (!rules.mission.falseGoal.empty()) kinds.insert(rules.mission.falseGoal);
    return kinds;
}

Problems checkMission(const PreparedRules& prepared) {
    const Project& project = *prepared.project;
    const LevelRules& rules = *prepared.rules;
    const MissionRules& mission = rules.mission;
    Problems problems;
    for (const std::string& kind : kindsGrownBy(project, rules)) {
        const bool isNamed = kind == mission.falseGoal || std::ranges::count(mission.kinds, kind) > 0;
        const Place place{missionPath(rules, kind == mission.falseGoal ? "false_goal" : isNamed ? "kinds" : "rooms")};
        if (flowSupplyOf(prepared).templatesFor({.kind = kind}).empty())
            problems.push_back(error(
                "unknown_kind", place,
                fmt::format("The mission needs rooms of kind \"{}\", and no template of that kind has a weight.", kind),
                didYouMean(kind, project.kinds()) + "Give a template that kind."));
        else if (isNamed && (kind == kStartKind || kind == kEndKind))
            problems.push_back(error("role_twice", place,
                                     fmt::format("A mission has one room of kind {} unasked.", kind),
                                     "Name another kind."));
    }
    if (!problems.empty()) return problems;

    const MissionCounts least = leastOf(mission);
    const int doors = grownDoorsOf(prepared);
    if (const int needed = least.cycles + least.sidePaths > 0 ? 3 : 2; doors < needed)
        problems.push_back(
            error("too_few_doors", {missionPath(rules, "kinds")},
                  fmt::format("The mission needs rooms with {} doors, and its kinds have at most {}.", needed, doors),
                  "Name a kind that has more, or paint more door slots."));
    if (const auto needed = std::ssize(baseOf(project, rules).nodes) + least.roomsNeeded(); needed > least.rooms)
        problems.push_back(
            error("too_few_rooms_for_mission", {missionPath(rules, "rooms")},
                  fmt::format("The mission takes {} rooms, and a seed may have only {}: the start, the end, each drawn "
                              "node, two for a cycle, and one for a side path or a lock.",
                              needed, least.rooms),
                  "Raise mission.rooms, or ask for less."));
    return problems;
}

Result<FlowGraph> growMission(const PreparedRules& prepared, StreamKey key) {
    const Project& project = *prepared.project;
    const LevelRules& rules = *prepared.rules;
    FlowGraph base = baseOf(project, rules);
    const std::string start = nodeOfKind(project, base, kStartKind)->id;
    const std::string end = nodeOfKind(project, base, kEndKind)->id;
    std::map<std::string, int> doors;
    for (const GraphNode& node : base.nodes) {
        int most = 0;
        for (const TemplateOptions* options : flowSupplyOf(prepared).templatesFor(node))
            most = std::max(most, options->mostDoors());
        doors[node.id] = std::min(mostDoorsFor(node, prepared) + typedLinksOf(node, prepared), most);
    }
    for (const GraphNode& node : base.nodes)
        if (rules.graph.indexOf(node.id) < 0) doors[node.id] = std::min(doors[node.id], 2);

    Random random(key);
    const int grownDoors = grownDoorsOf(prepared);
    const MissionCounts wanted = drawCounts(rules.mission, static_cast<int>(base.nodes.size()), grownDoors > 2, random);
    GrowingGraph growing(std::move(base), std::move(doors), grownDoors);
    std::vector<OwedKey> owed = keysOwed(rules.graph, rules);
    const MissionCounts made = shapeMission(growing, start, end, wanted, owed, rules, random);
    return checkMade(made, wanted, rules)
        .and_then([&] {
            hideKeys(std::move(owed), growing, prepared, random);
            return dealKinds(growing, prepared, random);
        })
        .and_then([&]() -> Result<FlowGraph> {
            FlowGraph graph = std::move(growing).named();
            if (const Problems problems = checkPlay(project, rules, graph); !problems.empty())
                return tl::unexpected(problems.front());
            return graph;
        });
}

}  // namespace oddfloor
