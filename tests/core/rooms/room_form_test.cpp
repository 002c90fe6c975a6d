#include <set>

#include "core/base/text_rows.h"
#include "core/project/project_json.h"
#include "core/rooms/checks/template_checks.h"
#include "core/rooms/drawer_room.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

const DrawerRoomParameters kFull{.singles = kAlways, .doubles = kAlways};

Strings pictureOf(const Drawing& drawing) {
    Grid<char> picture = gridFromRows(rowsFromGrid(drawing.tiles, kStructureGlyphs));
    for (const TemplateObject& object : drawing.objects) picture[object.at] = object.kind == "drawer" ? 's' : 'd';
    return rowsFromGrid(picture);
}

TEST(DrawerRoom, TheSmallestIsAsDesigned) {
    EXPECT_THAT(pictureOf(drawDrawerRoom(kFull, 1, 3)),
                ElementsAre("O###ODDDDO###O", "D.ss......ss.D", "D............D", "O...O....O...O", "D...d....d...D",
                            "D...d....d...D", "O...O....O...O", "D............D", "D.ss......ss.D", "O###ODDDDO###O"));
}

TEST(DrawerRoom, EverySizeIsSoundAndLongOnesHaveCrossAisles) {
    for (const Point mk : Rect{1, 2, 4, 8}) {
        const RoomForm form = makeForm(drawDrawerRoom(kFull, mk.x, mk.y), builtInCatalog());
        EXPECT_EQ(form.drawing.tiles.size(), (Size{9 + 5 * mk.x, 3 * mk.y + 1}));
        EXPECT_THAT(checkDrawing({"archive", form, builtInCatalog()}), IsEmpty());
    }
    EXPECT_EQ(pictureOf(drawDrawerRoom(kFull, 1, 7)).at(10), "D............D");
}

TEST(Objects, WithoutAFacingTurnTheirBackToTheNearestWall) {
    const RoomForm form = formOf({"#######", "#.....#", "#.....#", "#.....#", "#.....#", "#.....#", "###D###"},
                                 R"([{"kind": "desk", "at": [3, 5]}, {"kind": "desk", "at": [1, 3]},
                                     {"kind": "desk", "at": [4, 3]}, {"kind": "sofa", "at": [5, 1]}])");
    Strings facings;
    for (const TemplateObject& object : form.drawing.objects) facings.emplace_back(nameOf(*object.facing));
    EXPECT_THAT(facings, ElementsAre("S", "E", "W", "W"));
}

TEST(Objects, ASpotGivesExactlyOneOfItsDesksAndAChanceSometimesGivesNothing) {
    const RoomForm form =
        formOf({"#####", "#...#", "#...#", "##D##"},
               R"([{"kind": "desk", "at": [1, 2], "spot": "a"}, {"kind": "desk", "at": [3, 2], "spot": "a"},
                                     {"kind": "drawer", "at": [1, 1], "chance": 0.5}])");
    std::set<std::vector<Point>> seen;
    for (Seed seed = 0; seed < 60; ++seed) {
        std::vector<Point> tiles;
        for (const TemplateObject& object : drawObjects(form, StreamKey(seed))) tiles.push_back(object.at);
        seen.insert(tiles);
    }
    EXPECT_EQ(seen, (std::set<std::vector<Point>>{{{1, 2}}, {{3, 2}}, {{1, 2}, {1, 1}}, {{3, 2}, {1, 1}}}));
}

TEST(SmallOffices, AreTwoShapesWithTwoDeskArrangementsEachAndOnlyDrawersVary) {
    std::map<Strings, std::set<std::vector<Point>>> desksByShape;
    const Project project = readProject(office());
    for (const RoomTemplate& room : project.templates) {
        if (room.kind != "office") continue;
        std::vector<Point> desks;
        for (const TemplateObject& object : room.drawing.objects) {
            EXPECT_TRUE(object.kind == "drawer" || (object.chance == kAlways && object.spot.empty()));
            if (object.kind == "desk") desks.push_back(object.at);
        }
        desksByShape[rowsFromGrid(room.drawing.tiles, kStructureGlyphs)].insert(desks);
    }
    EXPECT_EQ(desksByShape.size(), 2);
    for (const auto& [shape, arrangements] : desksByShape) EXPECT_EQ(arrangements.size(), 2);
}

}  // namespace
}  // namespace oddfloor::test
