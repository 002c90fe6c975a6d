#include "core/validate/level_checks.h"

#include "core/project/project_json.h"
#include "tests/support/fixtures.h"
#include "tests/support/hand_built.h"

namespace oddfloor::test {
namespace {

class LevelChecks : public testing::Test {
protected:
    std::string faults() const { return textOf(checkLevel(level)); }

    void addDesk(Point tile) {
        level.storeys[0].objects.push_back(
            {"desk " + std::to_string(level.storeys[0].objects.size()), "desk", "", {tile}});
    }
    void addKey(Spot at) {
        level.storeys[0].markers.push_back({"key", MarkerKind::Key, "", at, Dir::North, {{kOpensProperty, "red"}}});
    }

    Level level = handBuiltLevel();
};

TEST_F(LevelChecks, ARampACatwalkAndASharedWallPass) {
    EXPECT_EQ(faults(), "");
}

TEST_F(LevelChecks, OverlappingRooms) {
    level.storeys[0].rooms[1].tiles.moveTo({8, 0});
    EXPECT_THAT(faults(), HasProblem("spaces_overlap", "levels.hand built, cell [4, 0]"));
}

TEST_F(LevelChecks, ACorridorThroughARoom) {
    level.storeys[0].corridors.push_back({{1, 2}});
    EXPECT_THAT(faults(), HasProblem("spaces_overlap", "levels.hand built, cell [1, 2]"));
}

TEST_F(LevelChecks, ADoorInTheMiddleOfARoom) {
    level.storeys[0].rooms[0].tiles[{5, 4}] = Structure::Door;
    level.storeys[0].doors.push_back(
        {.room = "warehouse", .to = "warehouse", .tiles = Rect::at({5, 4}), .facing = Dir::East});
    EXPECT_THAT(faults(), HasSubstr("leads back into the same room"));
    level.storeys[0].doors.back().to = "office";
    EXPECT_THAT(faults(), HasSubstr("leads nowhere"));
}

TEST_F(LevelChecks, AHoleInAWall) {
    level.storeys[0].rooms[0].tiles[{0, 3}] = Structure::Outside;
    EXPECT_THAT(faults(), HasProblem("gap", "levels.hand built, cell [0, 1]"));
}

TEST_F(LevelChecks, ACorridorOpenToNothing) {
    level.storeys[0].corridors[0].open.add(Dir::North);
    EXPECT_THAT(faults(), AllOf(HasProblem("gap", "levels.hand built, cell [7, 1]"),
                                HasProblem("corridor_leads_nowhere", "levels.hand built, cell [7, 1]")));
}

TEST_F(LevelChecks, ADoorAgainstAWall) {
    level.storeys[0].corridors[0].open = {};
    EXPECT_THAT(faults(), AllOf(HasSubstr("A door of room office leads nowhere"),
                                HasProblem("unreachable", "levels.hand built, cell [7, 1]")));
}

TEST_F(LevelChecks, ADoorwayWithoutADoor) {
    level.storeys[0].doors.pop_back();
    EXPECT_THAT(faults(), HasProblem("doorway_without_door", "levels.hand built, cell [6, 1]"));
}

TEST_F(LevelChecks, FurnitureBehindADoorOrOnAMarker) {
    addDesk({12, 2});
    addDesk({4, 4});
    EXPECT_THAT(faults(),
                AllOf(HasSubstr("no free floor behind it"), HasProblem("off_floor", "levels.hand built, cell [2, 2]")));
}

TEST_F(LevelChecks, ADiagonalGapIsNoPassage) {
    level.storeys[0].markers.push_back({"cornered", MarkerKind::Enemy, "warehouse", {{1, 5}}});
    addDesk({2, 5});
    EXPECT_EQ(faults(), "");
    addDesk({1, 4});
    EXPECT_THAT(faults(), HasProblem("unreachable", "levels.hand built, cell [0, 2]"));
}

TEST_F(LevelChecks, ACatwalkWithoutItsRamp) {
    level.storeys[0].stacks.erase(level.storeys[0].stacks.begin(), level.storeys[0].stacks.begin() + 5);
    EXPECT_THAT(faults(), HasProblem("unreachable", "levels.hand built, cell [4, 2]"));
}

TEST_F(LevelChecks, SurfacesThatRunIntoEachOther) {
    level.storeys[0].stacks.back().surfaces[0].ceiling = 400;
    EXPECT_THAT(faults(), HasProblem("bad_surfaces", "levels.hand built, cell [4, 2]"));
}

TEST_F(LevelChecks, AKeyMustComeBeforeItsLock) {
    level.storeys[0].doors[0].latch.locks = {"red"};
    addKey({{10, 5}});
    EXPECT_THAT(faults(),
                AllOf(HasProblem("key_unreachable", "levels.hand built, cell [4, 1]"), Not(HasProblem("unreachable"))));
    level.storeys[0].markers.back().at = {{8, 5}, 1};
    EXPECT_EQ(faults(), "");
}

TEST_F(LevelChecks, ADropMustNotStrandAPlayerWithoutTheKey) {
    level.storeys[0].doors[0].latch.locks = {"red"};
    addKey({{1, 1}});
    std::erase_if(level.storeys[0].stacks, [](const Stack& stack) { return Rect{8, 2, 1, 2}.contains(stack.tile); });
    for (const Point tile : Rect{8, 1, 5, 5})
        if (tile.x > 9 || tile.y == 2 || tile.y == 3) level.storeys[0].stacks.push_back({tile, {{-150, 220}}});
    std::erase_if(level.storeys[0].markers, [](const Marker& marker) { return marker.id == "lookout"; });
    level.storeys[0].corridors.clear();
    level.storeys[0].doors.pop_back();
    level.storeys[0].rooms[1].tiles.fill({13, 2, 1, 2}, Structure::Wall);
    EXPECT_THAT(faults(), HasProblem("player_trapped", "levels.hand built, cell [4, 1]"));
    level.storeys[0].markers.back().at = {{8, 2}};
    EXPECT_EQ(faults(), "");
}

TEST_F(LevelChecks, APortalLeadsBackAndTrapsAndKeysBeyondItCount) {
    level.storeys[0].corridors.insert(level.storeys[0].corridors.end(),
                                      {{{8, 1}, {Dir::West}}, {{0, -2}, {Dir::East}}, {{1, -2}, {Dir::West}}});
    level.storeys[0].corridors[0].open.add(Dir::East);
    level.storeys[0].seams.push_back({"portal_1", SeamKind::Portal, {{14, 2}, {16, 2}, {0, -4}, {2, -4}}});
    level.storeys[0].anomalies = Grid<Anomaly>(Rect{-2, -4, 14, 10}, Anomaly::Space);
    EXPECT_EQ(faults(), "");
    level.storeys[0].stacks.push_back({{3, -4}, {{-150, 300}}});
    EXPECT_THAT(faults(), HasProblem("player_trapped", "levels.hand built, cell [1, -2]"));
    level.storeys[0].stacks.pop_back();
    level.storeys[0].doors[1].latch.locks = {"red"};
    addKey({{3, -4}});
    EXPECT_THAT(faults(), HasProblem("key_unreachable", "levels.hand built, cell [6, 1]"));
}

TEST_F(LevelChecks, APitTooDeepToLeave) {
    level.storeys[0].stacks.push_back({{1, 5}, {{-90, 550}}});
    EXPECT_EQ(faults(), "");
    level.storeys[0].stacks.back().surfaces[0].floor = -150;
    EXPECT_THAT(faults(), HasProblem("player_trapped", "levels.hand built, cell [0, 2]"));
}

TEST_F(LevelChecks, NamesThatLeadNowhere) {
    level.storeys[0].objects[0].kind = "piano";
    level.storeys[0].rooms[0].theme = "jungle";
    level.storeys[0].markers.pop_back();
    EXPECT_THAT(faults(), AllOf(HasProblem("unknown_name", "levels.hand built, cell [6, 2]"),
                                HasProblem("unknown_name", "levels.hand built, cell [0, 0]"),
                                HasProblem("no_exit", "levels.hand built")));
}

TEST(CountChecks, HoldALevelToItsRules) {
    const Project other = readProject(minimal({"rooms.drawer.count=3", "rooms.end.doors=2", "enemies.count=9"}));
    EXPECT_THAT(textOf(checkCounts(levelOf(minimal()), other.levels[0])),
                AllOf(HasSubstr("asks for 3 drawer rooms, and there are 2"), HasSubstr("2 doors in end_1"),
                      HasSubstr("9 enemies")));
}

}  // namespace
}  // namespace oddfloor::test
