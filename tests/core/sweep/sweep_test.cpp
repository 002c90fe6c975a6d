#include "core/metrics/csv.h"
#include "core/project/project_json.h"
#include "core/sweep/sweep_coverage.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

struct Swept {
    Swept(const Json& document, SeedRange seeds, int jobs)
        : project(readProject(document)), prepared(prepareRules(project, project.levels[0])), census(prepared) {
        const Metrics metrics(project.levels[0]);
        sweep(prepared, seeds, {.jobs = jobs, .onLevel = [&](const Level& level) { census.add(level); }},
              [&](const SeedReport& report) {
                  csv += csvRow(report, metrics);
                  causes.add(report);
              });
    }

    Project project;
    PreparedRules prepared;
    SweepCoverage census;
    Causes causes;
    std::string csv;
};

TEST(Sweep, HasNoFailureAndIsTheSameOnOneThreadOrEight) {
    for (const Json& document : {minimal(), office()}) {
        const Swept alone(document, {1, 400}, 1);
        const Swept together(document, {1, 400}, 8);
        EXPECT_THAT(alone.csv, Not(HasSubstr("failed")));
        EXPECT_EQ(std::ranges::count(alone.csv, '\n'), 400);
        EXPECT_TRUE(alone.csv == together.csv && alone.census.rooms == together.census.rooms);
    }
    EXPECT_THAT(Swept(minimal(), {UINT32_MAX, UINT32_MAX}, 2).csv, testing::StartsWith("4294967295,ok,"));
}

TEST(Sweep, EveryLevelOfTheSamplePassesEvenWhenEveryEnemyBarricades) {
    Json document = office();
    for (Json& faction : document["factions"]) faction["barricade_chance"] = 1;
    for (const std::string& name : keysAt(document, {"levels"}))
        EXPECT_THAT(Swept(levelAlone(document, name), {1, 150}, 2).csv, Not(HasSubstr("failed"))) << name;
    for (const char* rule : {"method=grid", "corridors.system=grown"})
        EXPECT_THAT(Swept(minimal({rule}), {1, 150}, 2).csv, Not(HasSubstr("failed"))) << rule;
}

TEST(Sweep, StopsWithNoGapAndNoFalseFailureWhenCancelledOrThrownOutOf) {
    const Project project = readProject(minimal());
    const PreparedRules prepared = prepareRules(project, project.levels[0]);
    const SweepOptions options{.jobs = 4};
    Seed next = 1;
    sweep(prepared, {1, 1'000'000}, options, [&](const SeedReport& report) {
        EXPECT_TRUE(report.seed == next++ && !report.failure);
        if (next == 50) options.cancellation.request();
    });
    EXPECT_LT(next, 10'000);
    EXPECT_THROW(sweep(prepared, {1, 1'000'000}, {}, [](const SeedReport&) { throw std::range_error("full"); }),
                 std::range_error);
    EXPECT_THROW(sweep(prepared, {1, 1'000'000}, {.onLevel = [](const Level&) { throw std::range_error("full"); }},
                       [](const SeedReport&) {}),
                 std::range_error);
}

TEST(Sweep, GroupsFailuresByCauseAndNamesTemplatesThatNeverAppear) {
    // The loop can go only in the hand paint, which the corridors of some seeds miss.
    Json document = minimal({"anomalies.painter=none", "anomalies.loops=1", "anomalies.compact_loops=0",
                             "anomalies.map=" + Json(Strings(8, "        SSSSSSSS")).dump()});
    const Json nook = document["templates"]["nook"];
    (document["templates"]["shunned"] = nook)["weight"] = 0;
    const Swept swept(document, {1, 100}, 2);
    const std::vector<Cause> causes = swept.causes.sorted();
    ASSERT_EQ(causes.size(), 1);
    EXPECT_EQ(causes[0].count + swept.census.levels, 100);
    int failed = 0;
    for (Seed seed = 1; seed <= 100; ++seed) failed += attempt(document, seed).ok() ? 0 : 1;
    EXPECT_EQ(causes[0].count, failed);
    EXPECT_LT(failed, 100);
    EXPECT_THAT(swept.census.unusedTemplates(), ElementsAre("shunned"));
    // The anchor always has corridor, and the margin never has a room.
    EXPECT_EQ((swept.census.corridors[{0, 0}]), swept.census.levels);
    EXPECT_EQ((swept.census.rooms[{0, 5}]), 0);
}

TEST(Csv, NamesStayTextInASpreadsheet) {
    EXPECT_EQ(csvText("=1+1"), "'=1+1");
    EXPECT_EQ(csvText("@a,\"b\""), "\"'@a,\"\"b\"\"\"");
    const Metrics metrics(LevelRules{.rooms = {{.kind = "x;=cmd()"}}});
    EXPECT_THAT(csvHeader(metrics),
                AllOf(testing::StartsWith("seed,status,hash,rooms,"), HasSubstr(",\"rooms.x;=cmd()\",problem\n")));
    const std::string row = csvRow({1, std::make_shared<Problem>(error("gap", {}, "-a is wrong", ""))}, metrics);
    EXPECT_THAT(row, testing::EndsWith(",'-a is wrong\n"));
    EXPECT_EQ(std::ranges::count(row, ','), std::ranges::count(csvHeader(metrics), ','));
}

}  // namespace
}  // namespace oddfloor::test
