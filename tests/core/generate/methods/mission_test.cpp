#include "core/generate/methods/flow/mission.h"

#include "core/edit/methods/graph_edits.h"
#include "core/nav/level_index.h"
#include "core/project/project_json.h"
#include "tests/support/fixtures.h"
#include "tests/support/flow_graphs.h"

namespace oddfloor::test {
namespace {

Json missionWith(const Strings& rules = {}) {
    return withRules(levelAlone(office(), "mission"), rules);
}

Json missionOfPattern(CyclePattern only) {
    Json document = missionWith({"mission.cycles=2", "mission.locks=2", "mission.false_goal=atrium"});
    for (const CyclePattern pattern : valuesOf<CyclePattern>())
        document["levels"]["mission"]["mission"]["patterns"][nameOf(pattern)] = pattern == only ? 1 : 0;
    return document;
}

int64_t cyclesOf(const FlowGraph& graph) {
    return std::ssize(graph.links) - std::ssize(graph.nodes) + 1;
}

int64_t locksOf(const FlowGraph& graph) {
    return std::ranges::count_if(graph.links, [](const GraphLink& link) { return !link.locks.empty(); });
}

TEST(Mission, EachSeedGrowsItsOwnGraphWithWhatIsAskedAndIsLaidOutExactly) {
    const Json document = missionWith({"mission.rooms=24", "mission.cycles=3", "mission.side_paths=4"});
    std::set<std::string> graphs;
    for (Seed seed = 1; seed <= 25; ++seed) {
        SCOPED_TRACE(seed);
        const Level level = levelOf(document, seed);
        const FlowGraph& graph = level.graph;
        graphs.insert(toJson(graph).dump());
        Links links;
        std::map<std::string, int> degrees;
        for (const GraphLink& link : graph.links) {
            links.insert(std::minmax(link.from, link.to));
            for (const std::string& id : {link.from, link.to}) ++degrees[id];
        }
        EXPECT_EQ(linksOnTiles(level), links);
        EXPECT_EQ(graph.nodes.size(), 24);
        EXPECT_EQ(cyclesOf(graph), 3);
        EXPECT_EQ(locksOf(graph), 3);
        EXPECT_EQ(std::ranges::count_if(degrees,
                                        [](const auto& entry) {
                                            return entry.second == 1 && entry.first != "start" && entry.first != "end";
                                        }),
                  4);
        for (const char* kind : {"office", "meeting", "manager", "open_plan", "drawer"})
            EXPECT_GT(std::ranges::count(graph.nodes, kind, &GraphNode::kind), 0) << kind;
    }
    EXPECT_EQ(graphs.size(), 25);
}

TEST(Mission, WithManyLocksItIsSoundAtTheFirstTry) {
    const Project project = readProject(missionWith({"mission.rooms=120", "mission.locks=30", "mission.cycles=12"}));
    const PreparedRules prepared = prepareRules(project, project.levels[0]);
    for (Seed seed = 1; seed <= 20; ++seed) {
        const Result<FlowGraph> graph = growMission(prepared, StreamKey(seed));
        ASSERT_TRUE(graph) << textOf(graph.error());
        EXPECT_EQ(locksOf(*graph), 30);
    }
}

TEST(Mission, NoLockHasAWayRound) {
    for (Seed seed = 1; seed <= 15; ++seed) {
        const Level level = levelOf(missionWith(), seed);
        const LevelIndex index(level);
        const LockGraph graph = index.regions().puzzle().graph;
        const int start = index.regions().at(*locationOf(level, MarkerKind::Start));
        for (const LockGraph::Way& way : graph.ways()) {
            if (way.door == LockGraph::kNone || graph.doors()[way.door].needs.empty()) continue;
            const LockGraph::Reach without = graph.reach(start, graph.noProgress(), {.shutDoor = way.door});
            EXPECT_NE(without.has(way.from), without.has(way.to)) << seed;
        }
    }
}

TEST(Mission, EachPatternHasItsDoors) {
    using enum CyclePattern;
    // One-way doors, shortcuts, secret doors and false goals, in two cycles.
    const std::map<CyclePattern, std::array<int64_t, 4>> expected{
        {TwoWays, {0, 0, 0, 0}},       {LockAndKey, {2, 0, 0, 0}},     {HiddenShortcut, {0, 0, 2, 0}},
        {GoalSeenEarly, {0, 2, 0, 0}}, {BlockedRetreat, {2, 2, 0, 0}}, {FalseGoal, {2, 2, 0, 2}}};
    for (const auto& [pattern, counts] : expected) {
        for (Seed seed = 1; seed <= 4; ++seed) {
            const FlowGraph graph = levelOf(missionOfPattern(pattern), seed).graph;
            const auto isShortcut = [](const GraphLink& link) { return link.latch().isShortcut(); };
            EXPECT_THAT(counts, ElementsAre(std::ranges::count(graph.links, true, &GraphLink::oneWay),
                                            std::ranges::count_if(graph.links, isShortcut),
                                            std::ranges::count(graph.links, true, &GraphLink::secret),
                                            std::ranges::count(graph.nodes, "atrium", &GraphNode::kind)))
                << nameOf(pattern);
        }
    }
}

TEST(Mission, GrowsRoundWhatIsDrawnAndAddsTheKeysThatItLacks) {
    const Json document =
        missionWith({R"(graph.nodes={"boss": {"kind": "arena"}, "lifts": {"kind": "end"}, "relic": {"kind": "story"}})",
                     R"(graph.links=[{"from": "boss", "to": "lifts", "lock": "gold"}])"});
    for (Seed seed = 1; seed <= 10; ++seed) {
        const FlowGraph graph = levelOf(document, seed).graph;
        EXPECT_EQ(graph.links[0], (GraphLink{"boss", "lifts", {"gold"}}));
        EXPECT_GE(graph.indexOf("relic"), 0);
        EXPECT_EQ(std::ranges::count(graph.nodes, kEndKind, &GraphNode::kind), 1);
        EXPECT_EQ(std::ranges::count(graph.nodes, Strings{"gold"}, &GraphNode::keys), 1);
    }
}

TEST(Mission, TypedSlotsCostItNoAttemptsAndALimitedKindTakesADeadEnd) {
    Json document = missionWith({R"(graph.nodes={"boss": {"template": "arena_boardroom"}, "lifts": {"kind": "end"}})",
                                 R"(graph.links=[{"from": "boss", "to": "lifts"}])"});
    const Project project = readProject(document);
    for (const char* name : {"arena_boardroom", "lift_hall", "manager"}) {
        const Point slot = project.findTemplate(name)
                               ->drawing.tiles.pointsWhere([](Structure tile) { return tile == Structure::Door; })
                               .front();
        document["templates"][name]["slots"] = {{{"at", toJson(slot)}, {"type", "steel"}}};
    }
    const Point front = project.findTemplate("arena_boardroom")
                            ->drawing.tiles.pointsWhere([](Structure tile) { return tile == Structure::Door; })
                            .back();
    document["templates"]["arena_boardroom"]["slots"].push_back({{"at", toJson(front)}, {"way_in", true}});
    document["templates"]["meeting_room"]["most"] = 1;
    int attempts = 0;
    for (Seed seed = 1; seed <= 10; ++seed) {
        const Outcome outcome = attempt(document, seed);
        ASSERT_THAT(outcome.problems, IsEmpty());
        attempts += outcome.attempts;
        EXPECT_EQ(countOf(outcome.level, &Storey::doors, "meeting_1", &Door::room), 1);
    }
    EXPECT_LT(attempts, 20);
}

TEST(Mission, MadeDrawnItGivesTheSameLevel) {
    Json document = missionWith();
    const Outcome grown = attempt(document, 3);
    ASSERT_EQ(grown.attempts, 1);
    drawMission(document, "mission", grown.level);
    const Outcome drawn = attempt(document, 3);
    EXPECT_THAT(drawn.problems, IsEmpty());
    EXPECT_EQ(hashOf(drawn.level), hashOf(grown.level));
    EXPECT_EQ(levelOf(document, 4).graph, grown.level.graph);
}

TEST(Mission, ClimbsStoreysAndTakesSeams) {
    const Json document =
        missionWith({"storeys.count=3", "anomalies.disguise=true", "anomalies.loops=1", "anomalies.portals=1"});
    for (Seed seed = 1; seed <= 5; ++seed) {
        const Level level = levelOf(document, seed);
        EXPECT_EQ(locationOf(level, MarkerKind::Exit)->storey, 2);
        EXPECT_EQ(countOf(level, &Storey::seams), 2);
    }
}

TEST(Mission, RulesThatNoSeedMeetsAreRefused) {
    EXPECT_THAT(refusalOf(missionWith({"mission.rooms=8"})), HasProblem("too_few_rooms_for_mission"));
    EXPECT_THAT(refusalOf(missionWith({R"(mission.kinds=["ofice"])"})),
                AllOf(HasProblem("unknown_kind"), HasSubstr("office")));
    EXPECT_THAT(refusalOf(missionWith({R"(mission.kinds=["tutorial", "end"])"})), HasProblem("role_twice"));
    EXPECT_THAT(refusalOf(missionWith({R"(mission.kinds=["arena"])"})), HasProblem("too_few_doors"));
}

TEST(Mission, TheFewestRoomsThatItsRulesTakeAreEnough) {
    for (Seed seed = 1; seed <= 10; ++seed) {
        const FlowGraph graph =
            levelOf(missionWith({"mission.rooms=12", "mission.cycles=2", "mission.side_paths=3"}), seed).graph;
        EXPECT_EQ(graph.nodes.size(), 12);
        EXPECT_EQ(cyclesOf(graph), 2);
        EXPECT_EQ(locksOf(graph), 3);
    }
}

}  // namespace
}  // namespace oddfloor::test
