#include "core/rooms/stretching.h"

#include "core/base/text_rows.h"
#include "core/edit/painting.h"
#include "core/project/project_json.h"
#include "tests/support/buildings.h"

namespace oddfloor::test {
namespace {

TEST(Stretching, RepeatsMarkedColumnsAndRowsWithTheirObjects) {
    const RoomTemplate room = templateOf(
        {"#W#W##", "#....#", "#....#", "#...D#", "######"},
        R"([{"kind": "desk", "at": [1, 3]}, {"kind": "plant", "at": [4, 3]}, {"kind": "sofa", "at": [2, 2], "facing": "S"}])");
    const Drawing longer = stretched(room.drawing, {.columns = {2, 1}, .rows = {2}}, {2, 1}, builtInCatalog());
    EXPECT_THAT(rowsFromGrid(longer.tiles, kStructureGlyphs),
                ElementsAre("#W#W#W#W##", "#........#", "#........#", "#........#", "#.......D#", "##########"));
    std::map<std::string, std::vector<Point>> places;
    for (const TemplateObject& object : longer.objects) places[object.kind].push_back(object.at);
    EXPECT_THAT(places["desk"], ElementsAre(Point{1, 4}, Point{3, 4}, Point{5, 4}));
    EXPECT_THAT(places["plant"], ElementsAre(Point{8, 4}));
    // It sticks out of the columns, but lies wholly in the row.
    EXPECT_THAT(places["sofa"], ElementsAre(Point{6, 2}, Point{6, 3}));
}

TEST(Stretching, SeparateMarksTakeTurns) {
    const RoomTemplate room = templateOf({"#W#D#O#", "#.....#", "#######"});
    const auto wallWith = [&](int repeats) {
        return rowsFromGrid(stretched(room.drawing, {.columns = {1, 5}}, {repeats, 0}, builtInCatalog()).tiles,
                            kStructureGlyphs)
            .front();
    };
    EXPECT_EQ(wallWith(1), "#WW#D#O#");
    EXPECT_EQ(wallWith(3), "#WWW#D#OO#");
}

TEST(Stretching, GivesOneTemplateSeveralSizesInAnyMethod) {
    for (const auto& [document, name] :
         {std::pair{minimalWith("templates.nook.stretch", R"({"columns": [5], "most": 2})"), "nook"},
          {sample("tower"), "open_office"}}) {
        std::set<int64_t> floors;
        for (Seed seed = 1; seed <= 6; ++seed) {
            const Level level = levelOf(document, seed);
            for (const auto& room : everyOf(level, &Storey::rooms))
                if (room->templateName == name)
                    floors.insert(std::ranges::count(room->tiles.values(), Structure::Floor));
        }
        EXPECT_GE(floors.size(), 3) << name;
    }
}

TEST(Stretching, MarksStayWithinTheWallsAndFollowAResize) {
    EXPECT_THAT(refusalOf(minimalWith("templates.nook.stretch.rows", "[6]")),
                HasProblem("stretch_beyond_walls", "templates.nook.stretch.rows"));
    Json document = minimal();
    markRepeating(document, "nook", std::array{Point{0, 1}, Point{5, 1}}, true, true);
    EXPECT_EQ(textAt(document, "templates.nook.stretch"), R"({"columns":[5]})");
    resizeTemplate(document, "nook", {12, 9}, {2, 1});
    EXPECT_EQ(textAt(document, "templates.nook.stretch"), R"({"columns":[7]})");
    markRepeating(document, "nook", std::array{Point{7, 0}}, true, false);
    EXPECT_EQ(textAt(document, "templates.nook.stretch"), "nothing");
}

}  // namespace

}  // namespace oddfloor::test
