#include "core/base/fixes.h"
#include "core/generate/methods/flow/planarity.h"
#include "core/level/laps.h"
#include "core/level/seams.h"
#include "core/nav/level_index.h"
#include "core/validate/level_checks.h"
#include "tests/support/bot.h"
#include "tests/support/seams.h"

namespace oddfloor::test {
namespace {

/// Rooms of which each is linked with every other.
Json completeGraph(int nodes) {
    Json document = levelAlone(office(), "boss_battle");
    Json graph;
    for (int from = 0; from < nodes; ++from) {
        graph["nodes"][std::to_string(from)] = {{"template", "open_plan"}};
        for (int to = 0; to < from; ++to)
            graph["links"].push_back({{"from", std::to_string(to)}, {"to", std::to_string(from)}});
    }
    document["levels"]["boss_battle"] = {{"method", "flow"}, {"graph", graph}};
    return document;
}

TEST(FlowPortals, AGraphThatCannotLieFlatIsMendedWithOne) {
    Json document = completeGraph(5);
    const Outcome refused = attempt(document);
    ASSERT_THAT(textOf(refused.problems), HasProblem("graph_not_flat"));
    applyFix(document, refused.firstError().fixes.at(0));
    for (Seed seed = 1; seed <= 5; ++seed) EXPECT_EQ(levelOf(document, seed).storeys[0].seams.size(), 1);
}

TEST(FlowPortals, AreAsFewAsCanBe) {
    // A flat graph has at most 3n - 6 links, or 2n - 4 if it has no triangle, and these keep so many.
    for (int nodes = 5; nodes <= 9; ++nodes) {
        std::vector<Edge> complete;
        std::vector<Edge> twoSided;
        for (int from = 0; from < nodes; ++from) {
            for (int to = 0; to < from; ++to) complete.push_back({from, to});
            for (int to = 0; to < 3; ++to) twoSided.push_back({from, nodes + to});
        }
        EXPECT_EQ(std::ssize(complete) - std::ssize(linksInTheWay(nodes, complete)), 3 * nodes - 6);
        EXPECT_EQ(std::ssize(twoSided) - std::ssize(linksInTheWay(nodes + 3, twoSided)), 2 * (nodes + 3) - 4);
    }
}

TEST(FlowPortals, MayBeTheOnlyWayOnLockedAndToAnotherStorey) {
    const Ground ground(levelOf(withRules(
        levelAlone(office(), "boss_battle"),
        {"storeys.count=2",
         R"(graph.nodes={"a": {"kind": "start"}, "b": {"kind": "office", "key": "red"}, "c": {"kind": "end", "storey": 1}})",
         R"(graph.links=[{"from": "a", "to": "b"}, {"from": "a", "to": "c", "portal": true, "lock": "red"}])"})));
    EXPECT_THAT(ground.level.connectors, IsEmpty());
    const LevelIndex index(ground.level);
    EXPECT_GT(index.playedRoute().size(), index.shortestRoute().size());

    Walker hasty(ground.terrain, {}, *startingPose(ground.map));
    EXPECT_FALSE(Bot(ground.terrain, hasty).walkTo(*locationOf(ground.level, MarkerKind::Exit)));
    Walker walker(ground.terrain, {}, *startingPose(ground.map));
    EXPECT_TRUE(Bot(ground.terrain, walker).finishLevel());
}

}  // namespace

}  // namespace oddfloor::test
