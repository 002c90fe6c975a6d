#include "tests/support/bot.h"

#include <cstdlib>

#include "core/base/random.h"
#include "core/nav/route.h"
#include "core/project/project_file.h"
#include "core/project/project_json.h"
#include "core/project/samples.h"
#include "tests/support/hand_built.h"
#include "tests/support/seams.h"

namespace oddfloor::test {
namespace {

/// ODDFLOOR_SEEDS asks for a longer run.
Seed seedsToWalk() {
    const char* asked = std::getenv("ODDFLOOR_SEEDS");
    return asked ? std::stoul(asked) : 15;
}

void expectToPassAll(const Ground& ground) {
    Walker walker(ground.terrain, {}, *startingPose(ground.map));
    Bot bot(ground.terrain, walker);
    EXPECT_TRUE(bot.walkTo(*locationOf(ground.level, MarkerKind::Exit)) && walker.hasReachedExit());
    for (const Seam& seam : ground.level.storeys[0].seams)
        for (const Side side : valuesOf<Side>()) EXPECT_EQ(bot.pass(seam, side), "");
}

TEST(Bot, FinishesTheShowcaseAndPassesEverySeamBothWays) {
    for (Seed seed = 1; seed <= seedsToWalk(); ++seed) {
        SCOPED_TRACE(seed);
        expectToPassAll(Ground(levelOf(office(), seed)));
    }
}

TEST(Bot, FinishesEverySampleLevelWithItsKeys) {
    for (const std::string& name : sampleNames()) {
        const Project project = readProject(sample(name));
        for (const LevelRules& rules : project.levels) {
            for (Seed seed = 1; seed <= seedsToWalk() / 3; ++seed) {
                const Ground ground(generate(project, rules, seed).level);
                Walker walker(ground.terrain, {}, *startingPose(ground.map));
                EXPECT_TRUE(Bot(ground.terrain, walker).finishLevel()) << rules.name << ", seed " << seed;
            }
        }
    }
}

TEST(Bot, NeedsBothToJumpAndToCrouchInTheTutorial) {
    for (Seed seed = 1; seed <= seedsToWalk() / 3; ++seed) {
        const Ground ground(levelOf(levelAlone(office(), "tutorial"), seed));
        for (const auto& [gait, room] : {std::pair{Gait::Jump, "jump"}, {Gait::Crouch, "crouch"}}) {
            Walker walker(ground.terrain, {}, *startingPose(ground.map));
            Bot bot(ground.terrain, walker);
            bot.forbid(gait);
            EXPECT_FALSE(bot.finishLevel()) << seed;
            EXPECT_EQ(ground.map[0].roomAt(walker.location().spot.tile)->id, room) << seed;

            // Nor is there a way that the bot did not try.
            Level blocked = ground.level;
            for (auto& [name, kind] : blocked.catalog.objects)
                if (nameOf(kind.role) == room) kind.role = ObjectRole::Furniture;
            EXPECT_THAT(shortestRoute(LevelMap(blocked)), IsEmpty()) << seed;
        }
    }
}

TEST(Bot, WalksEveryTileOfTheCatwalksOfTheWarehouse) {
    for (const char* name : {"warehouse_crossing", "warehouse_gantry", "arena_warehouse"}) {
        Json document = levelAlone(office(), "boss_battle");
        document["levels"].front()["graph"]["nodes"]["arena"] = {{"template", name}};
        const Ground ground(levelOf(document));
        Walker walker(ground.terrain, {}, *startingPose(ground.map));
        for (const Object& object : ground.level.storeys[0].objects) {
            if (object.kind != "catwalk") continue;
            EXPECT_TRUE(Bot(ground.terrain, walker).walkTo({0, {object.at.tile, 1}})) << object.id;
            // The railings hold.
            walker.advance({.right = 1}, 0.3);
            EXPECT_GT(walker.feet().position.z, 1.5) << object.id;
        }
        EXPECT_GT(walker.metresWalked(), 20) << name;
        document["templates"][name]["height"] = 3;
        EXPECT_THAT(textOf(attempt(document).problems), HasSubstr("a catwalk or its stairs need 4.4 m"));
    }
}

TEST(Bot, IsStoppedByALockedDoorWithoutItsKey) {
    const Ground ground(levelOf(sample("hotel")));
    Walker walker(ground.terrain, {}, *startingPose(ground.map));
    EXPECT_FALSE(Bot(ground.terrain, walker).walkTo(*locationOf(ground.level, MarkerKind::Exit)));
    EXPECT_FALSE(walker.hasReachedExit());
}

TEST(Bot, FinishesLevelsThatLeadItThroughEverySeam) {
    for (Seed seed = 1; seed <= 10; ++seed) {
        SCOPED_TRACE(seed);
        expectToPassAll(Ground(levelOf(minimal({"anomalies.loops=1", "anomalies.stairs=2", "anomalies.portals=1",
                                                "anomalies.placement=unavoidable", "wall_height=2.4", "door_height=2"}),
                                       seed)));
    }
}

TEST(Bot, GetsWhereTheChecksSayThatAPlayerCan) {
    Level level = handBuiltLevel();
    for (const int y : {1, 2, 3, 4, 5}) level.storeys[0].stacks.push_back({{10, y}, {{0, kCrouchingHeight}}});
    level.storeys[0].stacks.push_back({{1, 5}, {{kHighestJump, 550}}});
    const Ground ground(level);
    Walker walker(ground.terrain, {}, *startingPose(ground.map));
    Bot bot(ground.terrain, walker);
    for (const Spot goal : {Spot{{8, 5}, 1}, Spot{{8, 5}}, Spot{{1, 5}}, Spot{{15, 2}}}) {
        ASSERT_TRUE(bot.walkTo({0, goal})) << testing::PrintToString(goal.tile);
        walker.advance({}, 1);
        EXPECT_NEAR(walker.feet().position.z, metres(ground.map[0].floorAt(goal)), 1e-9);
    }
}

TEST(RandomWalker, NeverLeavesTheLevelNorGetsIntoADeadEndOfASeam) {
    int crossings = 0;
    for (Seed seed = 1; seed <= seedsToWalk() / 3; ++seed) {
        const Ground ground(levelOf(office(), seed));
        const Distances reached(ground.map, {*locationOf(ground.level, MarkerKind::Start)});
        Random random(StreamKey(seed) / "walker");
        std::vector<Pose> starts{*startingPose(ground.map)};
        for (const Trigger& trigger : ground.map[0].triggers())
            starts.push_back(poseBefore(ground.terrain, trigger.from, 0.5));
        for (const Pose& start : starts) {
            const Player player = random.pick(std::array{Player{}, Player{0.3, 0.6, 20, 30}, Player{1.2, 2}});
            Walker walker(ground.terrain, player, start);
            for (int frame = 0; frame < 600; ++frame) {
                walker.turn(random.in({-8, 8}) / 10.0, 0);
                walker.advance({random.in({-1, 3}) / 3.0, random.in({-1, 1}) * 1.0, random.below(2) == 0,
                                random.below(6) == 0, random.below(6) == 0},
                               random.in({1, 200}) / 1000.0);
                if (random.below(20) == 0) walker.use();
                const auto storey = ground.terrain.headroomAt(walker.eye().position);
                ASSERT_TRUE(storey && walker.feet().position.z > storey->floor - 1e-6 &&
                            walker.eye().position.z < storey->ceiling)
                    << seed;
                const Spot spot = walker.location().spot;
                ASSERT_TRUE(!ground.map[0][spot.tile].inSeam() || reached.to({0, spot}) != Distances::kUnreached)
                    << seed;
                ASSERT_EQ(walker.lap() > 0, ground.level.illusionAt(0, spot.tile) != nullptr) << seed;
            }
            crossings += walker.crossings();
        }
    }
    EXPECT_GT(crossings, 200);
}

}  // namespace
}  // namespace oddfloor::test
