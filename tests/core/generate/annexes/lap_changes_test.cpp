#include "core/level/laps.h"
#include "core/level/seams.h"
#include "core/nav/level_index.h"
#include "core/validate/level_checks.h"
#include "tests/support/bot.h"
#include "tests/support/seams.h"

namespace oddfloor::test {
namespace {

std::set<std::string> thereOn(const Level& level, const Seam& loop, int lap) {
    std::set<std::string> ids;
    for (const Object& object : level.storeys[0].objects)
        if (ringBoundsOf(loop).contains(object.at.tile) && isThereOn(object.laps, lap)) ids.insert(object.id);
    return ids;
}

Level withOneLoop(Strings rules, Seed seed) {
    rules.insert(rules.begin(), {"anomalies.stairs=0", "anomalies.portals=0", "anomalies.placement=unavoidable"});
    return levelOf(office(rules), seed);
}

TEST(LapChanges, MakeEachLapDifferFromTheLastInTheFarRowAlone) {
    for (Seed seed = 1; seed <= 12; ++seed) {
        const Level level = withOneLoop({"anomalies.laps=[2,30]", "anomalies.lap_changes=[1,3]",
                                         seed % 2 == 0 ? "anomalies.disguise=true" : "anomalies.compact_loops=0.5"},
                                        seed);
        const Seam& loop = level.storeys[0].seams.at(0);
        for (int lap = 2; lap <= loop.laps; ++lap)
            EXPECT_NE(thereOn(level, loop, lap), thereOn(level, loop, lap - 1)) << seed << ' ' << lap;
        for (const Object& object : level.storeys[0].objects)
            EXPECT_TRUE(object.laps.empty() || farRowOf(loop).tiles.contains(level.tilesOf(object)));
    }
}

TEST(LapChanges, StopAWalkerOnlyOnTheirOwnLaps) {
    const Ground ground(withOneLoop(
        {"anomalies.laps=3",
         R"(seam_pins={"loop_1": {"kind": "loop", "at": [30, 30], "objects": [{"kind": "crate", "at": [3, 0], "laps": [2]}]}})"},
        1));
    EXPECT_THAT(ground.terrain.collidersOnLap(1), IsEmpty());
    EXPECT_EQ(ground.terrain.collidersOnLap(2).size(), 1);
    EXPECT_THAT(ground.terrain.collidersOnLap(3), IsEmpty());
}

/// Plays a test from one side, turning back on the laps for which `turnsBack`. Returns the side by which that leads
/// out, and after how many laps; no side if it has not within 20.
template <class TurnsBack>
std::pair<std::optional<Side>, int> play(const TileMap& map, Side side, TurnsBack turnsBack) {
    const auto triggerOf = [&](bool inRing) {
        return *std::ranges::find_if(map.triggers(), [&](const Trigger& one) {
            return !one.seeThrough && one.side == side && one.inIllusion == inRing;
        });
    };
    int count = 0;
    triggerOf(false).cross(count);
    for (int laps = 1; laps <= 20; ++laps) {
        if (turnsBack(lapOfCount(map.storey().seams[0], count))) side = side == Side::Red ? Side::Blue : Side::Red;
        if (triggerOf(true).cross(count)) return {side, laps};
    }
    return {std::nullopt, 20};
}

TEST(LoopTests, LetOnOnlyWhoTurnsBackOnEachChangeAndOnNoOtherLap) {
    for (Seed seed = 1; seed <= 10; ++seed) {
        const Level level = withOneLoop({"anomalies.laps=[1,8]", "anomalies.tests=1"}, seed);
        const TileMap map(level, 0);
        const Seam& loop = level.storeys[0].seams.at(0);
        const auto differs = [&](int lap) { return thereOn(level, loop, lap) != thereOn(level, loop, 1); };
        for (const Side side : valuesOf<Side>()) {
            EXPECT_EQ(play(map, side, differs), std::pair(std::optional(side), loop.laps));
            EXPECT_EQ(play(map, side, [](int) { return false; }).first, std::nullopt);
            for (int wrong = 1; wrong <= loop.laps; ++wrong)
                EXPECT_NE(play(map, side, [&](int lap) { return differs(lap) != (lap == wrong); }).first, side)
                    << seed << ' ' << wrong;
        }
    }
}

TEST(LoopTests, ArePassedByTheBot) {
    const Ground ground(withOneLoop({"anomalies.laps=5", "anomalies.tests=1", "anomalies.disguise=true"}, 1));
    Walker walker(ground.terrain, {}, *startingPose(ground.map));
    EXPECT_TRUE(Bot(ground.terrain, walker).finishLevel());
    EXPECT_EQ(walker.crossings(), 6);
}

TEST(LoopTests, WithAnOddNumberOfChangesAreAProblem) {
    Level level = withOneLoop({"anomalies.laps=5", "anomalies.tests=1"}, 1);
    level.storeys[0].seams[0].turnBackOn.pop_back();
    EXPECT_THAT(textOf(checkLevel(level)), HasProblem("bad_test"));
}

}  // namespace

}  // namespace oddfloor::test
