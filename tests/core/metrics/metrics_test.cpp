#include "core/metrics/metrics.h"

#include "core/base/text_rows.h"
#include "core/level/seams.h"
#include "core/metrics/differences.h"
#include "core/metrics/pacing.h"
#include "core/validate/level_checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/hand_built.h"

namespace oddfloor::test {
namespace {

using testing::IsSupersetOf;
using testing::Pair;

std::map<std::string, double> measured(const Level& level) {
    EXPECT_THAT(checkLevel(level), IsEmpty());
    const Metrics metrics(LevelRules{.rooms = {{.kind = "office"}, {.kind = "vault"}}});
    std::map<std::string, double> named;
    for (size_t i = 0; const double value : metrics.measure(LevelIndex(level), 3))
        named[metrics.all()[i++].name] = value;
    return named;
}

void lay(Level& level, const std::vector<Point>& cells) {
    const auto open = [&](Point cell, Point towards) {
        auto corridor = std::ranges::find(level.storeys[0].corridors, cell, &Corridor::cell);
        if (corridor == level.storeys[0].corridors.end())
            corridor = level.storeys[0].corridors.insert(corridor, {cell});
        corridor->open.add(headingOf(towards - cell));
    };
    for (size_t i = 1; i < cells.size(); ++i) {
        open(cells[i - 1], cells[i]);
        open(cells[i], cells[i - 1]);
    }
}

/// The hand-built level, with a corridor that runs on east from cell [7, 1] to the exit in [13, 1].
Level withLongCorridor() {
    Level level = handBuiltLevel();
    level.size = {16, 8};
    level.storeys[0].anomalies = Grid<Anomaly>(level.size);
    lay(level, {{7, 1}, {8, 1}, {9, 1}, {10, 1}, {11, 1}, {12, 1}, {13, 1}});
    level.storeys[0].markers.back() = {"exit", MarkerKind::Exit, "", {{27, 3}}};
    return level;
}

TEST(Metrics, OfTheHandBuiltLevel) {
    // 8 x 5 and 3 x 5 tiles of room, two doorways of two and one cell; two by two of the office's floor are Time.
    // The catwalk's enemy is 4 steps from the route to the ramp, and 9 more up it and along.
    EXPECT_THAT(measured(handBuiltLevel()),
                IsSupersetOf({Pair("rooms", 2.0), Pair("rooms.office", 1.0), Pair("rooms.vault", 0.0),
                              Pair("floor_area", 63.0), Pair("corridor_share", 0.063), Pair("route_length", 9.0),
                              Pair("dead_ends", 1.0), Pair("circuits", 0.0), Pair("sightline", 15.0),
                              Pair("enemies", 1.0), Pair("route_enemies", 0.0), Pair("space_cover", 0.0),
                              Pair("time_cover", 0.063), Pair("route_loops", 0.0), Pair("attempts", 3.0)}));
}

TEST(Metrics, ARingIsACircuitAndAHallIsNone) {
    Level level = withLongCorridor();
    lay(level, {{8, 1}, {8, 2}, {9, 2}, {9, 1}});
    lay(level, {{8, 2}, {8, 3}, {8, 4}});
    EXPECT_THAT(measured(level),
                IsSupersetOf({Pair("circuits", 0.0), Pair("dead_ends", 2.0), Pair("sightline", 27.0)}));
    lay(level, {{8, 3}, {9, 3}, {10, 3}, {11, 3}, {11, 2}, {11, 1}});
    EXPECT_EQ(measured(level)["circuits"], 1);
}

TEST(Metrics, APortalIsAShortCutAndACircuitButNoFloorOrDeadEnd) {
    Level level = withLongCorridor();
    level.storeys[0].anomalies.fill({8, 1, 5, 2}, Anomaly::Space);
    EXPECT_THAT(measured(level),
                IsSupersetOf({Pair("route_length", 25.0), Pair("floor_area", 87.0), Pair("space_cover", 0.23)}));
    lay(level, {{8, 1}, {8, 2}});
    lay(level, {{12, 1}, {12, 2}});
    level.storeys[0].seams.push_back({"portal_1", SeamKind::Portal, {{16, 2}, {16, 4}, {24, 4}, {24, 2}}});
    // East to [16, 3], one step through to [25, 3], and two more.
    EXPECT_THAT(measured(level),
                IsSupersetOf({Pair("route_length", 17.0), Pair("route_portals", 1.0), Pair("circuits", 1.0),
                              Pair("dead_ends", 1.0), Pair("floor_area", 87.0)}));
}

TEST(Metrics, CountTheSeamsOfARouteThatMustPassThem) {
    EXPECT_THAT(
        measured(levelOf(minimal({"anomalies.loops=1", "anomalies.stairs=2", "anomalies.placement=unavoidable"}))),
        IsSupersetOf({Pair("route_loops", 1.0), Pair("route_stairs", 2.0), Pair("route_portals", 0.0)}));
}

TEST(Pacing, PutsEnemiesAndAnomaliesAtTheirPlacesOnTheRoute) {
    Level level = withLongCorridor();
    lay(level, {{10, 1}, {10, 2}, {10, 3}, {10, 4}, {10, 5}, {10, 6}});
    level.storeys[0].anomalies.fill({11, 1, 2, 1}, Anomaly::Time);
    for (const Point tile : {Point{11, 5}, {20, 3 + kNearRoute}, {21, 4 + kNearRoute}})
        level.storeys[0].markers.push_back({"enemy " + std::to_string(tile.x), MarkerKind::Enemy, "", {tile}});
    const Pacing pacing = pacingOf(LevelIndex(level));
    EXPECT_THAT(pacing.enemies, ElementsAre(9, 18));
    ASSERT_EQ(pacing.anomalies.size(), 1);
    EXPECT_EQ(std::pair(pacing.anomalies[0].from, pacing.anomalies[0].to), std::pair(19, 23));
}

TEST(Differences, AreJustTheTilesThatChanged) {
    const Level before = handBuiltLevel();
    Level after = before;
    EXPECT_THAT(differingTiles(LevelMap(before), LevelMap(after)), IsEmpty());
    after.storeys[0].objects[0].at.tile = {10, 5};
    after.storeys[0].rooms[0].tiles[{4, 5}] = Structure::Pillar;
    EXPECT_THAT(differingTiles(LevelMap(before), LevelMap(after)),
                ElementsAre(Location{0, {{4, 5}}}, Location{0, {{10, 5}}}, Location{0, {{12, 5}}}));
}

TEST(Metrics, EachIsInTheManual) {
    const std::string manual = textOf(sourcePath("docs/seeds.md"));
    for (const Metrics metrics{LevelRules()}; const Metric& metric : metrics.all())
        EXPECT_THAT(manual, HasSubstr("| `" + metric.name + "` | " + metric.help + " |"));
}

}  // namespace
}  // namespace oddfloor::test
