
#include "core/nav/tile_map.h"
#include "core/project/project_json.h"
#include "core/scene/scene.h"
#include "tests/support/fixtures.h"
#include "tests/support/room_graph.h"

namespace oddfloor::test {
namespace {

TEST(Hallways, RoomsAreWithinTheirBoundsAndFillTheOutline) {
    Random random(StreamKey(6) / "rules");
    for (Seed seed = 1; seed <= 120; ++seed) {
        const int least = random.in({3, 8});
        const Range floor{least, 2 * least + random.below(6)};
        const Size size{random.in({14, 30}), random.in({5, 30})};
        const Level level = levelOf(sample("starter", {"method=hallways", "size=" + toJson(size).dump(),
                                                       "hallways.room_size=" + Json{floor.least, floor.most}.dump(),
                                                       "hallways.width=" + std::to_string(random.in({1, 3})),
                                                       "hallways.share=" + std::to_string(random.below(5) / 10.0)}),
                                    seed);
        for (const Room& room : level.storeys[0].rooms)
            EXPECT_TRUE(floor.contains(room.tiles.size().width - 2) && floor.contains(room.tiles.size().height - 2))
                << seed;
        const TileMap map(level, 0);
        EXPECT_TRUE(level.bounds() == tilesOf(Rect::at({}, size)));
        for (const Point tile : level.bounds()) ASSERT_NE(map[tile].structure, Structure::Outside) << seed;
    }
}

TEST(Hallways, AreCutUntilTheyTakeTheirShare) {
    for (Seed seed = 1; seed <= 20; ++seed) {
        const auto cellsAt = [&](const std::string& share) {
            return std::ssize(
                levelOf(sample("starter", {"method=hallways", "size=[40,40]", "hallways.share=" + share}), seed)
                    .storeys[0]
                    .corridors);
        };
        EXPECT_EQ(cellsAt("0"), 40);
        // No cut is longer than the first.
        EXPECT_TRUE((Range{160, 199}.contains(static_cast<int>(cellsAt("0.1"))))) << seed;
    }
}

TEST(Hallways, RoomsGetBlocksOfTheirOwnThemeOnly) {
    const Project project = readProject(sample("heist", {"furnishing={}"}));
    std::map<std::string, std::set<std::string>> kindsOf;
    for (const RoomTemplate& block : project.templates)
        for (const TemplateObject& object : block.isRoom() ? Drawing().objects : block.drawing.objects)
            kindsOf[block.theme].insert(object.kind);
    std::map<std::string, std::set<std::string>> seen;
    for (Seed seed = 1; seed <= 30; ++seed) {
        const Level level = generate(project, project.levels[0], seed).level;
        for (const Object& object : level.storeys[0].objects)
            seen[roomOf(level, object.room).theme].insert(object.kind);
    }
    EXPECT_EQ(seen, kindsOf);
}

TEST(Hallways, TheThemeSetsWindowsBlindsAndLights) {
    const Level level = levelOf(sample("heist", {"size=[40,30]"}));
    const Rect outline = level.bounds();
    for (const Room& room : level.storeys[0].rooms) {
        for (const Point tile : room.tiles.bounds())
            EXPECT_FALSE(room.tiles[tile] == Structure::Window && outline.grown(-1).contains(tile));
        const bool isOutside = !outline.grown(-1).contains(room.tiles.bounds());
        EXPECT_EQ(std::ranges::count(room.tiles.values(), Structure::Window) > 0,
                  isOutside && room.theme != "servers" && room.theme != "vault");
    }
    std::set<std::string> blinded;
    std::set<std::string> striplit;
    for (const Piece& piece : buildScene(level).pieces) {
        if (piece.kind == PieceKind::Blinds) blinded.emplace(piece.theme);
        if (piece.kind == PieceKind::Light && piece.size.x != piece.size.y) striplit.emplace(piece.theme);
    }
    EXPECT_THAT(blinded, ElementsAre("cubicles", "meeting"));
    EXPECT_THAT(striplit, ElementsAre("bank_hall", "servers", "vault"));
}

TEST(Hallways, SizeFollowsDifficulty) {
    EXPECT_EQ(levelOf(sample("heist", {"difficulty=1"})).size, (Size{22, 16}));
    EXPECT_EQ(levelOf(sample("heist", {"difficulty=5"})).size, (Size{30, 24}));
}

TEST(Hallways, RefuseWhatArithmeticRulesOut) {
    EXPECT_THAT(textOf(attempt(sample("heist", {"hallways.room_size=[6,8]"})).problems),
                HasSubstr("Raise the longest to 12"));
    EXPECT_THAT(textOf(attempt(sample("heist", {"size=[8,8]"})).problems), HasSubstr("takes 9 x 4 cells"));
}

}  // namespace
}  // namespace oddfloor::test
