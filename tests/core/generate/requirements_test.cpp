#include <fmt/format.h>

#include "core/edit/pins.h"
#include "core/generate/prepare.h"
#include "core/generate/seed_checks.h"
#include "core/metrics/metrics.h"
#include "core/nav/level_index.h"
#include "core/project/project_json.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

double metricOf(const Level& level, const char* name) {
    const Metrics metrics{LevelRules()};
    return metrics.measure(LevelIndex(level), 0).at(metrics.indexOf(name).value());
}

TEST(Requirements, AreMetByEverySeedOfEveryMethodWithALevelOfItsOwn) {
    for (const Json& document : everyMethod()) {
        std::vector<double> lengths;
        for (Seed seed = 1; seed <= 12; ++seed) lengths.push_back(metricOf(levelOf(document, seed), "route_length"));
        const double least = std::ranges::max(lengths);
        const Project project =
            readProject(withRules(document, {fmt::format("requirements=route_length >= {}", least)}));
        const PreparedRules prepared = prepareRules(project, project.levels[0]);
        std::set<std::string> hashes;
        for (Seed seed = 1; seed <= 12; ++seed) {
            const Outcome outcome = generate(prepared, seed);
            ASSERT_TRUE(outcome.ok() && !outcome.isFallback) << textOf(outcome.problems);
            EXPECT_GE(metricOf(outcome.level, "route_length"), least);
            hashes.insert(hashOf(outcome.level));
            EXPECT_EQ(hashOf(outcome.level) == hashOf(levelOf(document, seed)), lengths[seed - 1] == least);
        }
        EXPECT_EQ(hashes.size(), 12);
    }
}

TEST(Requirements, OutOfReachAreRefusedWithTheRangeThatTheMetricTakes) {
    const Project project = readProject(minimal({"rooms.drawer.count=[1,3]", "requirements=rooms.drawer > 3"}));
    const PreparedRules prepared = prepareRules(project, project.levels[0]);
    const Outcome outcome = generate(prepared, 1);
    EXPECT_THAT(textOf(outcome.problems),
                AllOf(HasProblem("requirements_unmet"), HasSubstr("rooms.drawer goes from 1 to 3")));
    EXPECT_TRUE(outcome.whole && !outcome.ok());
    EXPECT_THAT(textOf(checkOtherSeeds(prepared)), HasProblem("rules_too_tight"));
}

TEST(Requirements, WithAMistakeOrAboutNoLevelAreRefusedAtOnce) {
    for (const char* text : {"rooms >", "romos > 3", "seed > 3", "attempts < 2", "failed"})
        EXPECT_THAT(refusalOf(minimal({std::string("requirements=") + text})), HasProblem("bad_filter")) << text;
}

TEST(Requirements, PinningARoomWhereItStandsKeepsTheLevel) {
    Json document = office({"requirements=route_length > 155"});
    const Project project = readProject(document);
    const Outcome before = generate(project, project.levels[0], 1, {.wantsPins = true});
    ASSERT_GT(before.attempts, 1);
    writePin(document, "showcase",
             *std::ranges::find_if(before.pins, [](const Pin& pin) { return pin.id.starts_with("office"); }));
    EXPECT_EQ(hashOf(levelOf(document)), hashOf(before.level));
}

TEST(RouteMetrics, CountTheWayBackFromAKeyItsDeadEndAndItsCorridor) {
    const auto levelWith = [](const char* lock) {
        return levelOf(withRules(
            levelAlone(office(), "boss_battle"),
            {R"(graph.nodes={"a": {"kind": "start"}, "b": {"template": "open_plan"}, "c": {"kind": "office", "key": "red"}, "d": {"kind": "end"}})",
             fmt::format(
                 R"(graph.links=[{{"from": "a", "to": "b"}}, {{"from": "b", "to": "c"}}, {{"from": "b", "to": "d"{}}}])",
                 lock)}));
    };
    const Level open = levelWith("");
    const Level locked = levelWith(R"(, "lock": "red")");
    EXPECT_EQ(metricOf(open, "backtracking"), 0);
    EXPECT_GT(metricOf(locked, "backtracking"), 4);
    EXPECT_LT(metricOf(locked, "backtracking"), metricOf(locked, "route_length") - metricOf(open, "route_length") + 30);
    EXPECT_EQ(metricOf(open, "dead_end_rooms"), 1);

    std::map<int, int> cellsOfLinks;
    for (const Corridor& corridor : open.storeys[0].corridors) ++cellsOfLinks[corridor.tag];
    ASSERT_EQ(cellsOfLinks.size(), 3);
    int longest = 0;
    for (const auto& [tag, cells] : cellsOfLinks) longest = std::max(longest, cells);
    EXPECT_EQ(metricOf(open, "longest_corridor"), kTilesPerCell * longest);
}

}  // namespace

}  // namespace oddfloor::test
