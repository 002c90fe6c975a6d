#include "core/metrics/filter.h"

#include "core/metrics/bins.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

class Filters : public testing::Test {
protected:
    SeedReport reportOf(Seed seed, const std::map<std::string, double>& values) const {
        SeedReport report{.seed = seed, .values = std::vector<double>(metrics.all().size())};
        for (const auto& [name, value] : values) report.values[*metrics.indexOf(name)] = value;
        return report;
    }

    bool matches(std::string_view text, const SeedReport& report) const {
        return Filter::parse(text, metrics).value().matches(report);
    }

    const Metrics metrics{LevelRules{.rooms = {{.kind = "office"}, {.kind = "salle \"d'été\""}}}};
    const SeedReport sound = reportOf(
        7, {{"route_length", 160}, {"dead_ends", 3}, {"corridor_share", 0.143}, {"rooms", 10}, {"rooms.office", 4}});
    const SeedReport failed{8, std::make_shared<Problem>()};
};

TEST_F(Filters, MeanWhatTheySayHoweverTheyAreTyped) {
    for (const char* holds : {"",
                              "  ",
                              "route_length > 150 and dead_ends <= 3",
                              "Route_Length>150 AND dead_ends≤3",
                              "route_length > 150 && !(dead_ends > 3)",
                              "dead_ends = 3",
                              "dead_ends =< 3",
                              "dead_ends <> 4",
                              "seed == 7",
                              "corridor_share == 14.3%",
                              "corridor_share < .2",
                              "150 < route_length <= 160",
                              "rooms.office / rooms >= 0.4",
                              "1 + 2 * 3 == 7",
                              "(1 + 2) * 3 == 9",
                              "10 - 4 - 3 == 3",
                              "-rooms < 0",
                              "not failed",
                              "rooms > 0 or rooms < 0 and seed == 0",
                              "not rooms > 10 and seed == 7",
                              "rooms\u00a0>\u00a09",
                              "'rooms.office' == 4"})
        EXPECT_TRUE(matches(holds, sound)) << holds;
    for (const char* fails : {"route_length > 160", "route_length > 150 and dead_ends < 3", "100 < route_length < 150",
                              "170 < route_length < 180", "corridor_share > 14.3%", "failed", "rooms / enemies > 1",
                              "not (rooms > 0 or seed == 0)"})
        EXPECT_FALSE(matches(fails, sound)) << fails;
}

TEST_F(Filters, AFailedSeedMatchesOnlyIfAskedFor) {
    for (const char* text : {"rooms >= 0", "not rooms > 5", "seed == 8", "not failed"})
        EXPECT_FALSE(matches(text, failed)) << text;
    for (const char* text : {"", "failed", "failed or rooms > 5"}) EXPECT_TRUE(matches(text, failed)) << text;
}

TEST_F(Filters, EveryMetricCanBeNamed) {
    for (const Metric& metric : metrics.all())
        EXPECT_TRUE(matches(nameInFilter(metric) + " == 1", reportOf(1, {{metric.name, 1}}))) << metric.name;
}

TEST_F(Filters, AMistakeIsPointedAt) {
    const std::vector<std::tuple<std::string, int, std::string>> mistakes{
        {"rooms > 1 and rout_length > 150", 15, "Did you mean \"route_length\""},
        {"rooms ≥ 1 and", 14, "is missing"},
        {"rooms", 1, "not a condition"},
        {"rooms > 1 and dead_ends", 15, "not a condition"},
        {"(rooms > 1) + 2 > 0", 1, "not a number"},
        {"rooms > 1 dead_ends < 2", 11, "cannot follow"},
        {"rooms > > 1", 9, "is missing"},
        {"corridor_share > 40", 18, "40%"},
        {"portals > 0", 1, "one of route_portals."},
        {"seed > 0 or (rooms > 1", 13, "never closed"},
        {"rooms > 1)", 10, "cannot follow"},
        {"corridor_share > 0,5", 18, "comma"},
        {"rooms > 1; seed > 2", 10, "means nothing"},
        {"\"rooms > 1", 1, "never closed"},
        {"rooms > " + std::string(400, '9'), 9, "not a number"},
        {std::string(100, '('), 41, "may nest 40 deep"},
        {std::string(3000, '1'), 1, "2000 characters"}};
    for (const auto& [text, column, words] : mistakes) {
        const Result<Filter> filter = Filter::parse(text, metrics);
        ASSERT_FALSE(filter) << text;
        EXPECT_EQ(filter.error().place.column, column) << text;
        EXPECT_THAT(textOf(filter.error()), HasSubstr(words));
    }
    EXPECT_EQ(pointedAt("rooms > x", Filter::parse("rooms > x", metrics).error()), "rooms > x\n        ^");
}

TEST_F(Filters, ThatOfABinMatchesJustWhatIsInIt) {
    for (const auto& [name, step] : {std::pair{"route_length", 1.0}, {"corridor_share", 0.001}}) {
        std::vector<SeedReport> reports{failed};
        for (int steps = 37; steps < 400; steps += 3) reports.push_back(reportOf(1, {{name, steps * step}}));
        const size_t metric = *metrics.indexOf(name);
        const Bins bins(reports, metrics, metric, 50);
        EXPECT_EQ(bins.count(), 37);
        for (int bin = 0; bin < bins.count(); ++bin)
            for (const SeedReport& report : std::span(reports).subspan(1))
                EXPECT_EQ(matches(bins.filterFor(bins.middleOf(bin), bins.middleOf(bin)), report),
                          bins.binOf(report.values[metric]) == bin);
    }
}

}  // namespace
}  // namespace oddfloor::test
