#include "core/level/connectors.h"
#include "core/scene/positions.h"
#include "core/walk/sight.h"
#include "tests/support/bot.h"
#include "tests/support/scene_probe.h"
#include "tests/support/seams.h"
#include "tests/support/storeys.h"

namespace oddfloor::test {
namespace {

TEST(StoreysOnFoot, TheBotReachesTheExitByStairsAndByLift) {
    for (const Strings& shafts : {Strings(), Strings{"storeys.stairwells=0", "storeys.lifts=1"}}) {
        for (const Json& document : everyMethodOnStoreys(shafts)) {
            const Ground ground(levelOf(document));
            Walker walker(ground.terrain, {}, *startingPose(ground.map));
            EXPECT_TRUE(Bot(ground.terrain, walker).finishLevel()) << ground.level.name;
            EXPECT_NEAR(walker.feet().position.z, metres(ground.level.storeys[2].elevation), 1e-6) << ground.level.name;
            EXPECT_TRUE(Bot(ground.terrain, walker).walkTo(*locationOf(ground.level, MarkerKind::Start)))
                << ground.level.name;
        }
    }
}

TEST(StoreysOnFoot, NoGapShowsAndNoPieceIsDoubled) {
    for (const Json& document : {withHighHall(8, {"storeys.count=4", "storeys.lifts=1", "size=[20,20]",
                                                  "rooms.drawer.count=0", "enemies.count=0"}),

                                 levelAlone(sample("heist", {"storeys.count=2"}), "hallways"),
                                 minimal({"storeys.count=2", "wall_height=2.3", "anomalies.stairs=1"})})
        EXPECT_THAT(faultsOfScene(levelOf(document)), IsEmpty());
}

TEST(StoreysOnFoot, NobodyGetsOutOfAStairwell) {
    for (const Json& document : {minimal({"storeys.count=3"}), sample("realm", {"storeys.count=3"})}) {
        const Ground ground(levelOf(document));
        Random random(StreamKey(1) / "walker");
        std::set<int> storeys;
        for (const Connector& stairs : ground.level.connectors) {
            for (int trial = 0; trial < 12; ++trial) {
                const Location on{stairs.from + trial % 2, {halfOn(stairs, stairs.from + trial % 2).middle()}};
                Walker walker(ground.terrain, {}, {positionOf(ground.map, on)});
                for (int frame = 0; frame < 150; ++frame) {
                    walker.turn(random.in({-8, 8}) / 10.0, 0);
                    walker.advance({1, 0, random.below(2) == 0, random.below(5) == 0}, random.in({1, 200}) / 1000.0);
                    const auto headroom = ground.terrain.headroomAt(walker.eye().position);
                    ASSERT_TRUE(headroom && walker.feet().position.z > headroom->floor - 1e-6 &&
                                walker.eye().position.z < headroom->ceiling);
                    storeys.insert(walker.location().storey);
                }
            }
        }
        EXPECT_EQ(storeys.size(), 3);
    }
}

TEST(StoreysOnFoot, ARailingStopsAWalkerAndWhoJumpsItLandsBelow) {
    const Ground ground(levelOf(withHighHall(6, {"storeys.count=2", "enemies.count=0"})));
    const Rect well = roomsOfKind(ground.level, "gallery")[0]->well;
    Walker walker(ground.terrain, {}, {positionOf(ground.map, {1, {{well.x - 2, well.y + 1}}})});
    walker.advance({.forward = 1}, 2);
    EXPECT_EQ(walker.location(), (Location{1, {{well.x - 1, well.y + 1}}}));

    const std::vector<SeenCell> seen =
        lookAround(ground.terrain, walker.progress(), walker.eye(), {1, 0.6}).at(0).cells;
    EXPECT_THAT(seen, Contains(SeenCell{0, cellOf(well.middle())}));

    walker.advance({.forward = 1, .jump = true}, 0.8);
    walker.advance({}, 2);
    EXPECT_EQ(walker.feet().position.z, 0);
}

TEST(StoreysOnFoot, ALiftGoesNoFartherThanItsShaft) {
    const Ground ground(levelOf(minimal({"storeys.count=2", "storeys.lifts=1"})));
    const Rect car = std::ranges::find(ground.level.connectors, ConnectorKind::Lift, &Connector::kind)->tiles;
    Walker walker(ground.terrain, {}, {middleOn(ground.map[0], car)});
    EXPECT_FALSE(walker.canRide(-1));
    for (int presses = 0; presses < 2; ++presses) walker.use();
    EXPECT_EQ(walker.location().storey, 1);
    walker.ride(-1);
    EXPECT_EQ(walker.location().storey, 0);
    EXPECT_FALSE(Walker(ground.terrain, {}, *startingPose(ground.map)).canRide(1));
}

}  // namespace
}  // namespace oddfloor::test
