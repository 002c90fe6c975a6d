#include <glm/geometric.hpp>
#include <numbers>

#include "core/walk/sight.h"
#include "tests/support/bot.h"
#include "tests/support/hand_built.h"
#include "tests/support/seams.h"

namespace oddfloor::test {
namespace {

using std::numbers::pi;

constexpr Controls kForward{.forward = 1};
constexpr Controls kBackward{.forward = -1};

TEST(Walker, TurningBackMidLoopTakesAsManyLapsToGetOut) {
    const Ground ground(levelOf(minimal({"anomalies.loops=1", "anomalies.laps=3"})));
    const Trigger& red = ground.map[0].triggers()[0];
    const Trigger& lapRed = ground.map[0].triggers()[2];
    const Trigger& lapBlue = ground.map[0].triggers()[3];
    Walker walker(ground.terrain, {}, poseBefore(ground.terrain, red.from, 0.5));
    Bot bot(ground.terrain, walker);
    const auto cross = [&](const Trigger& trigger) {
        walker.turn(glm::radians(1.0 * yawOf(trigger.from.heading)) - walker.feet().yaw, 0);
        walker.advance(kForward, 0.35);
        return walker.lap();
    };
    // By way of the far side of the ring.
    const auto goRoundTo = [&](const Trigger& trigger) {
        ASSERT_TRUE(bot.walkTo({0, {tilesOf(ringOf(*red.seam).back().cell).origin()}}));
        ASSERT_TRUE(bot.walkTo(
            {0,
             {tilesOf(ringOf(*red.seam)[trigger.side == Side::Red ? 0 : red.seam->path.size() - 1].cell).origin()}}));
        ASSERT_TRUE(bot.walkTo({0, {trigger.from.tiles.origin()}}));
    };
    EXPECT_EQ(cross(red), 1);
    ASSERT_TRUE(bot.walkTo({0, {red.seam->path.back() + red.seam->illusion}}));
    goRoundTo(lapRed);
    EXPECT_EQ(cross(lapRed), 2);
    EXPECT_EQ(cross(lapBlue), 1);
    ASSERT_TRUE(bot.walkTo({0, {red.seam->path.front() + red.seam->illusion}}));
    ASSERT_TRUE(bot.walkTo({0, {tilesOf(ringOf(*red.seam)[red.seam->path.size()].cell).origin()}}));
    ASSERT_TRUE(bot.walkTo({0, {lapBlue.from.tiles.origin()}}));
    EXPECT_EQ(cross(lapBlue), 0);
    EXPECT_LT(red.from.beyond(walker.feet().position), 0);
    EXPECT_GT(red.from.beyond(walker.feet().position), -2);
}

TEST(Walker, StandingOnATriggerOrSwayingAcrossItKeepsThemInStep) {
    for (const auto& [name, document] : seamSorts()) {
        const Ground ground(levelOf(document));
        for (const Trigger& trigger : ground.map[0].triggers()) {
            if (trigger.inIllusion) continue;
            SCOPED_TRACE(name + ' ' + trigger.id());
            const Pose start = poseBefore(ground.terrain, trigger.from, 1e-9);
            Walker walker(ground.terrain, {}, start);
            walker.advance({}, 2);
            walker.advance({.jump = true}, 2);
            walker.advance({.right = 1}, 0.1);
            walker.advance({.right = -1}, 0.1);
            walker.advance({}, 1);
            EXPECT_EQ(walker.crossings(), 0);
            walker.advance(kBackward, 1e-4);
            for (int sway = 0; sway < 50; ++sway) {
                walker.advance(kForward, 2e-4);
                EXPECT_NEAR(glm::distance(walker.feet().position, trigger.to.middle()), 0, 0.01);
                walker.advance(kBackward, 2e-4);
                EXPECT_NEAR(glm::distance(walker.feet().position, start.position), 0, 0.01);
            }
            EXPECT_EQ(walker.crossings(), 100);
            EXPECT_EQ(walker.lap(), 0);
        }
    }
}

TEST(Walker, OneVeryLongFrameEndsWhereManyShortOnesDo) {
    for (const auto& [name, document] : seamSorts()) {
        const Ground ground(levelOf(document));
        Walker once(ground.terrain, {}, poseBefore(ground.terrain, ground.map[0].triggers()[0].from, 0.9));
        Walker often = once;
        once.advance({.forward = 1, .run = true}, 60);
        for (int frame = 0; frame < 3600; ++frame) often.advance({.forward = 1, .run = true}, 1.0 / 60);
        EXPECT_GE(once.crossings(), 1) << name;
        EXPECT_EQ(once.crossings(), often.crossings()) << name;
        EXPECT_NEAR(glm::distance(once.feet().position, often.feet().position), 0, 0.01) << name;
    }
}

TEST(Walker, HasTheSizeAndSpeedThatItIsGiven) {
    const Ground ground(handBuiltLevel());
    const auto eastAfter = [&](Player player, Controls controls, double seconds) {
        Walker walker(ground.terrain, player, {{2, 3, 0}});
        walker.advance(controls, seconds);
        return walker.feet().position.x;
    };
    EXPECT_NEAR(eastAfter({.speed = 2}, kForward, 1), 4, 1e-6);
    EXPECT_NEAR(eastAfter({.runningSpeed = 5}, {.forward = 1, .run = true}, 1), 7, 1e-6);
    EXPECT_NEAR(eastAfter({.width = 1}, kForward, 20), 15.9 - 0.5, 1e-3);
    EXPECT_LT(eastAfter({.height = 2.25}, kForward, 20), 9);
    EXPECT_GT(eastAfter({.height = 2.25}, {.forward = 1, .crouch = true}, 20), 15);
}

TEST(Walker, SlidesAlongAWallAtFullSpeed) {
    const Ground ground(handBuiltLevel());
    Walker walker(ground.terrain, {}, {{1.5, 5.69, 0}, pi / 4});
    walker.advance(kForward, 2);
    EXPECT_NEAR(walker.feet().position.x, 1.5 + 2 * 3.5 * std::cos(pi / 4), 0.01);
}

TEST(Walker, ALockedDoorOpensOnlyForItsKey) {
    Level level = handBuiltLevel();
    level.storeys[0].doors[0].latch.locks = {"red"};
    level.storeys[0].markers.push_back(
        {"key", MarkerKind::Key, "warehouse", {{6, 3}}, Dir::North, {{kOpensProperty, "red"}}});
    const Ground ground(level);
    Walker walker(ground.terrain, {}, {{7.5, 3.5, 0}});
    walker.advance(kForward, 3);
    walker.use();
    walker.advance(kForward, 3);
    EXPECT_LT(walker.feet().position.x, 9.5);
    walker.turn(pi, 0);
    walker.advance(kForward, 0.4);
    walker.use();
    EXPECT_EQ(walker.progress().taken().size(), 1);
    walker.turn(pi, 0);
    walker.advance(kForward, 1);
    EXPECT_GT(walker.feet().position.x, 10.5);
    walker.turn(pi, 0);
    walker.use();
    walker.advance({}, 1);
    EXPECT_EQ(walker.progress().opennessOf(0), 0);
}

TEST(Walker, StartsOnlyWhereAPlayerCanBe) {
    const Ground ground(levelOf(office()));
    for (const Seam& seam : ground.level.storeys[0].seams) {
        for (const Point block : seam.path) {
            Walker walker(ground.terrain, {}, *startingPose(ground.map, Location{0, {block}}));
            EXPECT_LE(manhattan(walker.location().spot.tile, block), 2);
            EXPECT_TRUE(Bot(ground.terrain, walker).walkTo({0, ground.level.storeys[0].markers[0].at})) << seam.id;
        }
    }
    EXPECT_EQ(startingPose(ground.map, Location{0, {{-500, 0}}}), startingPose(ground.map));
}

TEST(Sight, StopsAtShutDoorsAndReachesThroughOpenOnes) {
    const Ground ground(handBuiltLevel());
    WalkProgress progress(ground.terrain);
    const auto cellsSeen = [&] { return lookAround(ground.terrain, progress, {{2, 3, 1.6}}, {1, 0.6}).at(0).cells; };
    EXPECT_THAT(cellsSeen(), AllOf(Contains(SeenCell{0, {4, 1}}), Not(Contains(SeenCell{0, {6, 1}})),
                                   Not(Contains(SeenCell{0, {0, 1}}))));
    progress.open(0, {});
    progress.advance(1, {});
    EXPECT_THAT(cellsSeen(), AllOf(Contains(SeenCell{0, {6, 1}}), Not(Contains(SeenCell{0, {7, 1}}))));
}

TEST(Sight, PortalsThatFaceEachOtherNestToTheStatedDepth) {
    Level level = handBuiltLevel();
    level.storeys[0].corridors.insert(level.storeys[0].corridors.end(), {{{0, -2}, {Dir::East}},
                                                                         {{1, -2}, {Dir::West, Dir::East}},
                                                                         {{2, -2}, {Dir::West, Dir::East}},
                                                                         {{3, -2}, {Dir::West}}});
    level.storeys[0].seams.push_back({"portal_1", SeamKind::Portal, {{4, -4}, {6, -4}, {0, -4}, {2, -4}}});
    const Ground ground(level);
    const auto views = lookAround(ground.terrain, WalkProgress(ground.terrain), {{3, -3, 1.6}}, {1, 0.6});
    ASSERT_EQ(views.size(), kPortalDepth + 1);
    EXPECT_EQ(views.front().eye.position, glm::dvec3(3 - 4 * kPortalDepth, -3, 1.6));
    EXPECT_EQ(views.front().blankPortals.size(), 1);
    EXPECT_EQ(views.back().openPortals.size(), 1);
}

TEST(Sight, PortalsBeyondTheStatedNumberAreBlank) {
    Level level = handBuiltLevel();
    const Rect hall{1, -6, 4, 3};
    for (const Point cell : hall) {
        Corridor corridor{cell, {Dir::West, Dir::East}};
        for (const Dir side : {Dir::North, Dir::South})
            if (hall.contains(cell + side)) corridor.open.add(side);
        level.storeys[0].corridors.push_back(corridor);
    }
    for (int y = hall.y; y < hall.endY(); ++y) {
        level.storeys[0].corridors.insert(level.storeys[0].corridors.end(),
                                          {{{0, y}, {Dir::East}}, {{5, y}, {Dir::West}}});
        level.storeys[0].seams.push_back({"portal_" + std::to_string(y - hall.y),
                                          SeamKind::Portal,
                                          {{8, 2 * y}, {10, 2 * y}, {0, 2 * y}, {2, 2 * y}}});
    }
    const Ground ground(level);
    const auto views = lookAround(ground.terrain, WalkProgress(ground.terrain), {{3, -9, 1.6}}, {1, 0.6});
    size_t open = 0;
    size_t blank = 0;
    for (const View& view : views) {
        open += view.openPortals.size();
        blank += view.blankPortals.size();
    }
    EXPECT_EQ(open, kMostViews - 1);
    EXPECT_GT(blank, 0);
    EXPECT_EQ(views.back().openPortals.size(), 3);
}

}  // namespace
}  // namespace oddfloor::test
