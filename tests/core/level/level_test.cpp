#include "core/level/level_json.h"
#include "core/nav/movement.h"
#include "tests/support/fixtures.h"
#include "tests/support/hand_built.h"
#include "tests/support/moves.h"

namespace oddfloor::test {
namespace {

std::optional<Gait> gaitOf(const Level& level, Spot from, Spot to) {
    const LevelMap map(level);
    const auto move = moveBetween(Movement(map), {0, from}, {0, to});
    return move ? std::optional(move->gait) : std::nullopt;
}

TEST(LevelJson, RoundTripsThroughText) {
    Level byHand = handBuiltLevel();
    byHand.storeys[0].doors[0].latch.locks = {"red"};

    for (const Level& level : {byHand, levelOf(office(), UINT32_MAX), levelOf(minimal())}) {
        const Result<KeptLevel> read = parseJson(formatJson(toJson(KeptLevel{level}))).and_then(keptLevelFromJson);
        ASSERT_TRUE(read) << textOf(read.error());
        EXPECT_TRUE(read->level == level);
        EXPECT_EQ(hashOf(read->level), hashOf(level));
    }
}

TEST(LevelJson, SaysWhereItCannotRead) {
    Json json = toJson(KeptLevel{handBuiltLevel()});
    json["level"]["doors"][1]["facing"] = "up";
    EXPECT_EQ(toText(keptLevelFromJson(json).error().place), "level.doors.1.facing");
}

TEST(LevelHash, CoversTheContentButNotTheNameOrSeed) {
    Level level = handBuiltLevel();
    const std::string before = hashOf(level);
    level.name = "other";
    level.seed = 99;
    EXPECT_EQ(hashOf(level), before);
    ++level.storeys[0].stacks[2].surfaces[0].rise;
    EXPECT_NE(hashOf(level), before);
}

TEST(Movement, HeightsDecideTheGait) {
    Level level = handBuiltLevel();
    EXPECT_EQ(gaitOf(level, {{2, 1}}, {{3, 1}}), Gait::Walk);
    EXPECT_EQ(gaitOf(level, {{7, 1}}, {{8, 1}, 1}), Gait::Walk);
    EXPECT_EQ(gaitOf(level, {{7, 1}}, {{8, 1}, 0}), std::nullopt);
    EXPECT_EQ(gaitOf(level, {{7, 3}}, {{8, 3}, 0}), Gait::Walk);
    EXPECT_EQ(gaitOf(level, {{4, 2}}, {{4, 1}}), Gait::Jump);
    EXPECT_EQ(gaitOf(level, {{7, 1}}, {{7, 2}}), Gait::Drop);
    EXPECT_EQ(gaitOf(level, {{7, 2}}, {{7, 1}}), std::nullopt);
    level.storeys[0].stacks.push_back({{1, 1}, {{0, 130}}});
    EXPECT_EQ(gaitOf(level, {{2, 1}}, {{1, 1}}), Gait::Crouch);
}

TEST(Movement, ARailingStopsOnlyThoseAtItsHeight) {
    Level level = handBuiltLevel();
    EXPECT_EQ(gaitOf(level, {{8, 3}, 1}, {{7, 3}}), std::nullopt);
    EXPECT_EQ(gaitOf(level, {{8, 3}, 0}, {{7, 3}}), Gait::Walk);
    level.storeys[0].walls.clear();
    EXPECT_EQ(gaitOf(level, {{8, 3}, 1}, {{7, 3}}), Gait::Drop);
}

}  // namespace
}  // namespace oddfloor::test
