#include "core/generate/methods/grid/board.h"
#include "core/nav/tile_map.h"
#include "core/project/project_json.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

constexpr int kSide = 7;

Json grid(const Strings& rules = {}) {
    return withRules(withRules(levelAlone(office(), "grid"), {"grid.overrides=0"}), rules);
}

Point boardSquareOf(const Room& room) {
    const Point cell = cellOf(room.tiles.bounds().middle());
    return {cell.x / kSide, cell.y / kSide};
}

TEST(GridMethod, RoomsStandInTheMiddleOfAlternateSquaresAndTheStoryRoomOnItsOwn) {
    for (Seed seed = 1; seed <= 20; ++seed) {
        for (const Level level = levelOf(grid(), seed); const Room& room : level.storeys[0].rooms) {
            if (room.kind == kStartKind) continue;
            const Point square = boardSquareOf(room);
            EXPECT_EQ((square.x + square.y) % 2, 1);
            EXPECT_LE(manhattan(room.tiles.bounds().middle(), square * 2 * kSide + Point{kSide, kSide}), 4);
            EXPECT_EQ(room.kind == "story", square == (Point{4, 3}));
            EXPECT_TRUE(room.kind != kEndKind || square.y == 4);
        }
    }
}

TEST(GridMethod, PaintedSquaresAreObeyed) {
    const Json document =
        grid({R"(grid.squares=["X", "    S", "  R", "C", ""])", "corridors.extra_links=1", "corridors.dead_ends=0.3"});
    for (Seed seed = 1; seed <= 20; ++seed) {
        const Level level = levelOf(document, seed);
        const TileMap map(level, 0);
        EXPECT_EQ(std::ranges::count(level.storeys[0].rooms, Point{2, 2}, boardSquareOf), 1);
        EXPECT_EQ(std::ranges::count(level.storeys[0].rooms, Point{0, 1}, boardSquareOf), 0);
        for (const Point tile : tilesOf(Rect{0, 4 * kSide, kSide, kSide}))
            ASSERT_EQ(map[tile].structure, Structure::Outside);
    }
}

TEST(GridMethod, RoomsWithOneDoorEachAreStillAllJoined) {
    const Json document = grid({R"(rooms={"office": {"count": 10, "doors": 1}, "story": {"story": true, "doors": 1}})",
                                "corridors.extra_links=0"});
    for (Seed seed = 1; seed <= 30; ++seed) EXPECT_EQ(levelOf(document, seed).storeys[0].doors.size(), 13);
}

TEST(GridMethod, TheSquareIsChosenToSeatTheRooms) {
    const auto sideOf = [](const Json& document) {
        const Project project = readProject(document);
        return makeBoard(prepareRules(project, project.levels[0]), 0).side;
    };
    EXPECT_EQ(sideOf(minimal({"method=grid"})), 8);
    EXPECT_EQ(sideOf(minimal({"method=grid", "size=[100,100]"})), 12);
}

TEST(GridMethod, ImpossibleBoardsAreRefusedWithTheirSquare) {
    const auto refusalWith = [](const std::string& rule) { return refusalOf(grid({rule})); };
    EXPECT_THAT(refusalWith("rooms.office.count=9"),
                HasSubstr("16 rooms need a square each; the board of 5 x 5 squares, each 7 cells wide, has 12 for "
                          "rooms. Raise size to 42 x 42"));
    EXPECT_THAT(refusalWith(R"(grid.squares=["  R"])"),
                HasProblem("anchor_blocked", "levels.grid.grid.squares, cell [14, 0]"));
    EXPECT_THAT(refusalWith(R"(grid.squares=[" X", "XR", "", "", ""])"),
                HasProblem("board_cut", "levels.grid.grid.squares, cell [0, 28]"));
    EXPECT_THAT(refusalWith(R"(grid.squares=[" S S", "", "", "", ""])"),
                HasSubstr("2 squares painted for story rooms, and the rules ask for 1"));
    EXPECT_THAT(refusalWith("grid.square=5"), HasSubstr("Template archive needs a square of 7 cells"));
}

}  // namespace
}  // namespace oddfloor::test
