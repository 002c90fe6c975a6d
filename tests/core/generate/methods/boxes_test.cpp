
#include "core/edit/methods/boxes.h"

#include "core/base/text.h"
#include "core/edit/drawing_edits.h"
#include "core/edit/kept/hand_edits.h"
#include "core/edit/kept/keep.h"
#include "core/export/glb/glb.h"
#include "core/nav/tile_map.h"
#include "core/project/project_json.h"
#include "core/scene/scene.h"
#include "tests/support/fixtures.h"
#include "tests/support/navmesh.h"
#include "tests/support/room_graph.h"

namespace oddfloor::test {
namespace {

Json boxAt(Rect tiles, const char* recipe = "hallway") {
    return {{"recipe", recipe}, {"at", toJson(tiles.origin())}, {"size", toJson(tiles.size())}};
}

Json boxes(const Json& all) {
    return sample("starter", {"method=boxes", "size=[30,30]", "boxes=" + all.dump()});
}

/// Twice the middle, so that it is whole.
Point doubledMiddleOf(Rect tiles) {
    return {tiles.x + tiles.endX(), tiles.y + tiles.endY()};
}

TEST(Boxes, DoorwaysAreCentredOnOddAndEvenSidesWhereverTheBoxLies) {
    Random random(StreamKey(6) / "boxes");
    std::set<std::pair<int, int>> sorts;
    for (Seed seed = 1; seed <= 100; ++seed) {
        Json all;
        for (const Point place : Rect{0, 0, 2, 2})
            all[toText(place)] = boxAt(Rect::at(place * 26 + Point{random.in({4, 9}), random.in({4, 9})},
                                                {random.in({5, 12}), random.in({5, 12})}));
        const Level level = levelOf(boxes(all), seed);
        for (const Door& door : level.storeys[0].doors) {
            const Json& box = all.at(door.room);
            const Rect side = edgeOf({box["at"][0], box["at"][1], box["size"][0], box["size"][1]}, door.facing);
            EXPECT_EQ(doubledMiddleOf(door.tiles), doubledMiddleOf(side));
            EXPECT_EQ(door.tiles.size().area(), side.size().area() % 2 == 0 ? 2 : 1);
            sorts.emplace(door.tiles.size().area(), door.outsideCells().size().area());
            for (const Corridor& corridor : level.storeys[0].corridors)
                EXPECT_FALSE(door.outsideCells().size().area() == 2 && door.outsideCells().contains(corridor.cell) &&
                             corridor.pillars.has(door.middleCornerOf(corridor.cell)));
        }
        EXPECT_TRUE(seed > 4 || markersOutOfReach(importGlb(toGlb(level))).empty()) << seed;
    }
    // One tile, two in a cell, and two that straddle cells.
    EXPECT_EQ(sorts.size(), 3);
}

TEST(Boxes, ThoseThatTouchShareADoorwayCentredOnTheirCommonWall) {
    for (const int gap : {-1, 0}) {
        for (int shift = -6; shift <= 7; ++shift) {
            const Rect west{10, 10, 8, 10};
            const Rect east{west.endX() + gap, 10 + shift, 7, 9};
            const Level level = levelOf(boxes({{"west", boxAt(west)}, {"east", boxAt(east)}}));
            ASSERT_EQ(level.storeys[0].doors.size(), 1);
            EXPECT_THAT(level.storeys[0].corridors, IsEmpty());
            const Rect common = edgeOf(west, Dir::East).clipped(east.moved({-2, 0}));
            EXPECT_EQ(doubledMiddleOf(level.storeys[0].doors[0].tiles).y, doubledMiddleOf(common).y);
            EXPECT_EQ(level.storeys[0].doors[0].tiles.height, common.height % 2 == 0 ? 2 : 1);
            EXPECT_THAT(RoomGraph(level).unmatched(), IsEmpty());
        }
    }
}

TEST(Boxes, ADoorOpenedByHandIsGivenACorridorToAnotherDoorway) {
    Json all{{"west", boxAt({10, 10, 8, 10})}, {"east", boxAt({17, 10, 8, 10})}};
    all["west"]["doors"] = Json::parse("[[2, 0]]");
    const Level level = levelOf(boxes(all));
    EXPECT_EQ(level.storeys[0].doors.size(), 3);
    EXPECT_EQ(TileMap(level, 0)[(Point{12, 10})].structure, Structure::Door);
}

TEST(Boxes, ADoorOpenedByHandIsEitherBuiltOrReported) {
    // They close in a yard, on which only one of them has the middle of a side.
    const Json ring{{"south", boxAt({4, 4, 44, 14})},
                    {"west", boxAt({4, 17, 8, 34})},
                    {"north", boxAt({11, 23, 40, 8})},
                    {"stop", boxAt({19, 17, 5, 7})}};
    std::string everything;
    for (const auto& [id, box] : ring.items()) {
        const Point at{box["at"][0], box["at"][1]};
        const Rect tiles = Rect::at({}, {box["size"][0], box["size"][1]});
        for (const Point tile : tiles) {
            if (tiles.grown(-1).contains(tile)) continue;
            Json all = ring;
            all[id]["doors"] = Json::array({toJson(tile)});
            const Outcome outcome = attempt(boxes(all));
            const std::string said = textOf(outcome.problems);
            const TileMap map(outcome.level, 0);
            const auto isShut = [&](Point near) { return map[near].structure != Structure::Door; };
            // Where only the other tile of its cell leads anywhere, the doorway is that one.
            EXPECT_TRUE(said.find("so it is closed") == std::string::npos ? !allOf(tilesOf(cellOf(at + tile)), isShut)
                                                                          : isShut(at + tile))
                << id << toText(tile) << said;
            everything += said;
        }
    }
    EXPECT_THAT(everything, AllOf(HasSubstr("leads to no other doorway"), HasSubstr("right beside another doorway")));
}

TEST(Boxes, EachRecipeHasItsProps) {
    Json all{{"a", boxAt({2, 2, 8, 7}, "ballroom")},
             {"b", boxAt({9, 2, 8, 7}, "hallway")},
             {"c", boxAt({16, 2, 8, 7}, "courtyard")}};
    all["a"]["height"] = 7;
    const Level level = levelOf(boxes(all));
    const Scene scene = buildScene(level);
    std::map<std::pair<std::string, std::string_view>, int> counts;
    for (const Piece& piece : scene.pieces) {
        ++counts[{scene.chunks[piece.chunk], piece.kindName()}];
        if (piece.objectKind != "corner_light") continue;
        EXPECT_NEAR(piece.position.z + piece.size.z, piece.position.x < 9 ? 7 : 3, 1e-9);
    }
    EXPECT_EQ((counts[{"a", "corner_light"}] + counts[{"b", "corner_light"}]), 8);
    EXPECT_EQ((counts[{"a", "vase"}]), 0);
    EXPECT_EQ((counts[{"b", "vase"}]), 4);
    EXPECT_EQ((counts[{"c", "ceiling"}]), 0);
    EXPECT_EQ((counts[{"c", "roof_rim"}]), 6 * 5 - 4 * 3);
}

TEST(Boxes, ARecipeIsATemplateForOtherMethodsToo) {
    Json document = minimal({"rooms.yard.count=2", "size=[32,32]"});
    document["templates"]["yard"] = {{"kind", "yard"}, {"recipe", "courtyard"}, {"width", {6, 9}}, {"depth", 7}};
    for (Seed seed = 1; seed <= 10; ++seed)
        EXPECT_EQ(std::ranges::count(levelOf(document, seed).storeys[0].rooms, true, &Room::sky), 2);
}

TEST(Boxes, SayWhichAreMisplaced) {
    const auto problemsOf = [](Rect other) {
        return textOf(attempt(boxes({{"a", boxAt({0, 0, 9, 9})}, {"b", boxAt(other)}})).problems);
    };
    EXPECT_THAT(problemsOf({7, 7, 9, 9}), HasProblem("boxes_overlap", "levels.level.boxes.b, cell [3, 3]"));
    EXPECT_THAT(problemsOf({55, 7, 9, 9}), HasSubstr("raise size to 32 x 30"));
    EXPECT_THAT(textOf(attempt(boxes({{"a", boxAt({0, 0, 9, 60})}, {"b", boxAt({10, 0, 50, 60})}})).problems),
                HasProblem("box_cut_off", "levels.level.boxes.a, cell [0, 0]"));
    EXPECT_THAT(textOf(attempt(boxes(Json::object())).problems), HasProblem("no_boxes", "levels.level.boxes"));
}

TEST(Boxes, ADoorThatNoCorridorCanLeaveIsPointedAtInTheLastAttempt) {
    // Two pairs, too close together for a corridor.
    const Outcome outcome = attempt(boxes({{"a", boxAt({0, 0, 9, 30})},
                                           {"b", boxAt({0, 29, 9, 31})},
                                           {"c", boxAt({10, 0, 50, 30})},
                                           {"d", boxAt({10, 29, 50, 31})}}));
    ASSERT_FALSE(outcome.ok());
    EXPECT_THAT(textOf(outcome.firstError()), HasProblem("door_cut_off", "levels.level, cell [2, 15]"));
    EXPECT_EQ(outcome.firstError().place.cell, (Point{2, 15}));
    EXPECT_EQ(outcome.level.storeys[0].rooms.size(), 4);
}

TEST(Boxes, HandEditsFollowTheWallThatIsDragged) {
    Json document = boxes({{"a", boxAt({4, 4, 10, 10})}});
    const auto change = [&](auto edit) {
        const Project project = readProject(document);
        edit(project.levels[0], project.levels[0].boxes[0]);
    };
    change([&](const LevelRules& rules, const RoomBox& box) {
        editBox(document, rules, box, [](Drawing& drawing) {
            paintStructure(drawing, std::array{Point{9, 3}}, Structure::Window, builtInCatalog());
            paintObjects(drawing, std::array{Point{3, 3}}, {"plant"}, builtInCatalog());
        });
    });
    change([&](const LevelRules& rules, const RoomBox& box) { dragBox(document, rules, box, {13, 6}, {19, 9}); });
    change([&](const LevelRules& rules, const RoomBox& box) { dragBox(document, rules, box, {4, 6}, {2, 6}); });
    change([&](const LevelRules& rules, const RoomBox& box) { dragBox(document, rules, box, {8, 8}, {8, 18}); });
    const Level level = levelOf(document);
    EXPECT_TRUE(level.storeys[0].rooms[0].tiles.bounds() == (Rect{2, 14, 18, 10}));
    EXPECT_EQ((level.storeys[0].rooms[0].tiles[{19, 17}]), Structure::Window);
    EXPECT_EQ(std::ranges::find(level.storeys[0].objects, "plant", &Object::kind)->at.tile, (Point{7, 17}));
}

TEST(Boxes, AKeptLevelOfThemIsTheSameAfterAnEditThatChangesNothing) {
    const Json document = sample("halls");
    for (Seed seed = 1; seed <= 10; ++seed) {
        KeptLevel kept = keep(readProject(document), attempt(document, seed));
        const Level before = kept.level;
        tidy(kept);
        EXPECT_TRUE(kept.level == before) << seed;
    }
}

TEST(Boxes, AWindowOverASharedDoorwayIsReportedAndTheDoorBrushUndoesIt) {
    const Json plain = boxes({{"a", boxAt({4, 4, 9, 9})}, {"b", boxAt({12, 4, 9, 9})}});
    const Point doorway = levelOf(plain).storeys[0].doors.at(0).tiles.origin();
    Json document = plain;
    const LevelRules before = readProject(document).levels.front();
    editBox(document, before, before.boxes[0],
            [&](Drawing& drawing) { drawing.tiles[doorway - before.boxes[0].at] = Structure::Window; });
    EXPECT_THAT(textOf(attempt(document).problems), HasProblem("blind_window", "levels.level.boxes.a, cell [6, 4]"));
    const LevelRules glazed = readProject(document).levels.front();
    toggleBoxDoor(document, glazed, glazed.boxes[1], doorway, {});
    EXPECT_EQ(document, plain);
}

}  // namespace
}  // namespace oddfloor::test
