#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

Grid<Anomaly> painted(const std::string& painter, Seed seed) {
    return levelOf(
               minimal({"anomalies.painter=" + painter, "anomalies.space_share=0.25", "anomalies.time_share=0.125"}),
               seed)
        .storeys[0]
        .anomalies;
}

TEST(Painters, GiveExactSharesInPatchesThatDifferFromSeedToSeed) {
    for (const char* painter : {"noise", "bands", "distance"}) {
        for (Seed seed = 1; seed <= 10; ++seed) {
            const Grid<Anomaly> map = painted(painter, seed);
            EXPECT_EQ(std::ranges::count(map.values(), Anomaly::Space), 256) << painter;
            EXPECT_EQ(std::ranges::count(map.values(), Anomaly::Time), 128) << painter;
            EXPECT_LT(regionsOf(map.bounds(), [&](Point cell) { return map[cell] != Anomaly::Plain; }).size(), 16)
                << painter;
        }
        EXPECT_FALSE(painted(painter, 1) == painted(painter, 2)) << painter;
    }
}

TEST(Painters, BandsRunRightAcross) {
    for (Seed seed = 1; seed <= 10; ++seed) {
        const Grid<Anomaly> map = painted("bands", seed);
        Rect band;
        const auto bands = regionsOf(map.bounds(), [&](Point cell) { return map[cell] == Anomaly::Space; });
        for (const Point cell : bands.front()) band = band.united(Rect::at(cell));
        EXPECT_GE(
            std::ranges::count_if(kDirs, [&](Dir side) { return !edgeOf(map.bounds(), side).clipped(band).empty(); }),
            2);
    }
}

TEST(Painters, DistanceLeavesTheStartPlainAndTakesTheFarCorner) {
    for (Seed seed = 1; seed <= 10; ++seed) {
        const Grid<Anomaly> map = painted("distance", seed);
        for (const Point cell : Rect{0, 0, 10, 10}) ASSERT_EQ(map[cell], Anomaly::Plain);
        for (const Point cell : Rect{26, 26, 6, 6}) ASSERT_NE(map[cell], Anomaly::Plain);
    }
}

TEST(Painters, SharesOverTheWholeAreRefused) {
    EXPECT_THAT(textOf(attempt(minimal({"anomalies.painter=noise", "anomalies.space_share=0.9"})).problems),
                HasProblem("shares_too_large", "levels.floor_13.anomalies.time_share"));
}

}  // namespace
}  // namespace oddfloor::test
