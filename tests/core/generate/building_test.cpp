#include "core/base/fixes.h"
#include "core/base/text_rows.h"
#include "core/edit/pins.h"
#include "core/level/thin_walls.h"
#include "core/metrics/metrics.h"
#include "core/project/pin_json.h"
#include "core/project/project_json.h"
#include "tests/support/buildings.h"

namespace oddfloor::test {
namespace {

double metricOf(const Level& level, std::string_view name) {
    const Metrics metrics((LevelRules()));
    return metrics.measure(LevelIndex(level), 1).at(*metrics.indexOf(name));
}

/// The sides on which it has the outer wall of the building.
DirSet outerSidesOf(const Level& level, OnStorey<const Room> room) {
    const TileMap map(level, room.storey);
    DirSet sides;
    for (const Dir side : kDirs)
        sides.addIf(map[edgeOf(room->bounds(), side).middle() + side].space == TileMap::kNoSpace, side);
    return sides;
}

std::string paintedCross() {
    Strings rows(5, "       #######");
    rows.insert(rows.end(), 7, std::string(24, '#'));
    rows.insert(rows.end(), {"  ##   #######", "       #######", "       #######", "       #######"});
    return "building.cells=" + Json(rows).dump();
}

TEST(Building, TheTowerIsMostlyRoomsThatFillItsOutlineAndLieNearStairs) {
    for (Seed seed = 1; seed <= 20; ++seed) {
        const Level level = levelOf(sample("tower"), seed);
        EXPECT_GE(level.storeyCount(), 5);
        EXPECT_LE(metricOf(level, "corridor_share"), 0.2);
        EXPECT_GE(metricOf(level, "outline_fill"), 0.95);
        EXPECT_LE(metricOf(level, "stair_distance"), 61);
        EXPECT_GE(countOf(level, &Storey::objects), 18 * countOf(level, &Storey::rooms, RoomRole::Asked, &Room::role));
    }
}

TEST(Building, EveryOutlineIsFilledWithOrWithoutASize) {
    std::vector<Strings> outlines{{"building.outline=painted", paintedCross()}};
    for (const std::string shape : {"bar", "l", "u", "ring"})
        for (const char* more : {"corridors.width=1", "corridors.width=2", "size=[25,22]", "rooms.toilets.place=inside",
                                 "rooms.end.place=end"})
            outlines.push_back({"building.outline=" + shape, more});
    for (const Strings& outline : outlines) {
        for (Seed seed = 1; seed <= 4; ++seed) {
            const Level level = levelOf(withRules(smallBuilding({"storeys.count=2"}), outline), seed);
            EXPECT_EQ(metricOf(level, "outline_fill"), 1) << outline[0] << outline[1];
            for (const auto& room : everyOf(level, &Storey::rooms)) {
                EXPECT_TRUE(room->thin);
                EXPECT_TRUE(room->role != RoomRole::Spare || firstOf(level, &Storey::objects, room->id, &Object::room))
                    << room->id;
            }
        }
    }
}

TEST(Building, ARingAndACoreGiveACorridorThatLeadsRound) {
    EXPECT_EQ(metricOf(levelOf(smallBuilding()), "circuits"), 0);
    EXPECT_EQ(metricOf(levelOf(smallBuilding({"building.outline=ring"})), "circuits"), 1);
    EXPECT_EQ(metricOf(levelOf(smallBuilding({"rooms.toilets.place=inside"})), "circuits"), 1);
}

TEST(Building, RoomsLieDownBothSidesWithTheirWindowsOutside) {
    for (Seed seed = 1; seed <= 10; ++seed) {
        const Level level = levelOf(smallBuilding(), seed);
        const TileMap map(level, 0);
        std::set<int> rows;
        for (const auto& room : roomsOfKind(level, "office")) {
            int windows = 0;
            forEachThinWall(*room, [&](Point tile, Dir side, Structure structure) {
                windows += structure == Structure::Window && map[tile + side].space == TileMap::kNoSpace ? 1 : 0;
            });
            EXPECT_GE(windows, 2) << room->id;
            rows.insert(room->bounds().y);
        }
        EXPECT_EQ(rows.size(), 2);
    }
}

TEST(Building, EachKindLiesWhereItsRuleSays) {
    const Json document = smallBuilding(
        {"storeys.count=2", "rooms.corner_office.place=corner", "rooms.toilets.place=inside",
         "rooms.server_room.place=stairs", "rooms.kitchen.place=outside", R"(rooms.kitchen.storeys=[1])",
         R"(rooms.copy_room={"place": "next_to", "next_to": "kitchen", "storeys": [1]})", "rooms.theatre.place=end"});
    for (Seed seed = 1; seed <= 10; ++seed) {
        const Level level = levelOf(document, seed);
        const auto the = [&](std::string_view kind) { return roomsOfKind(level, kind).at(0); };
        EXPECT_EQ(outerSidesOf(level, the("corner_office")).size(), 2);
        EXPECT_EQ(outerSidesOf(level, the("toilets")), DirSet());
        EXPECT_NE(outerSidesOf(level, the("kitchen")), DirSet());
        EXPECT_EQ(outerSidesOf(level, the("theatre")).size(), 3);
        EXPECT_TRUE(areNeighbours(*the("server_room"), *the("stairwell")));
        EXPECT_TRUE(areNeighbours(*the("copy_room"), *the("kitchen")));
    }
}

TEST(Building, ADeepRoomMakesItBulgeAndLeavesTheOthersAsPainted) {
    const Level level = levelOf(levelAlone(sample("tower"), "ward"));
    const Json deep = withRules(levelAlone(sample("tower"), "ward"), {"rooms.theatre.place=anywhere"});
    for (const Level& one : {level, levelOf(deep)})
        for (const auto& room : roomsOfKind(one, "patient_room")) EXPECT_EQ(room->bounds().height, 5);
    const Level bulging = levelOf(deep);
    EXPECT_EQ(roomsOfKind(bulging, "theatre")[0]->bounds().height, 7);
}

TEST(Building, ItGrowsWithItsRooms) {
    const int few = levelOf(smallBuilding({"rooms.office.count=20"})).size.width;
    const Level many = levelOf(smallBuilding({"rooms.office.count=200"}));
    EXPECT_NEAR(many.size.width, 9 * few, 2 * few);
    EXPECT_LT(countOf(many, &Storey::rooms, RoomRole::Spare, &Room::role), 10);
    EXPECT_EQ(levelOf(smallBuilding({"storeys.count=250"})).storeyCount(), 250);
}

TEST(Building, RoomsThatDoNotFitAreRefusedWithTheirAreaAndAFix) {
    Json document = smallBuilding({"size=[10,7]", "rooms.office.count=30"});
    EXPECT_THAT(refusalOf(document),
                AllOf(HasProblem("no_place_for_room"), HasSubstr("needs about"), HasSubstr("has 280 m²")));
    applyFix(document, attempt(document).firstError().fixes.at(0));
    EXPECT_TRUE(attempt(document).ok());

    EXPECT_THAT(refusalOf(smallBuilding({"rooms.office.place=corner"})),
                HasProblem("no_place_for_room", "levels.tower.rooms.office"));
    Json turned = smallBuilding();
    turned["templates"]["lobby"]["turns"] = Json::array({"90"});
    EXPECT_THAT(refusalOf(turned), HasProblem("no_front_door", "templates.lobby.turns"));
    EXPECT_THAT(refusalOf(smallBuilding({"rooms.office.count=5000"})), HasProblem("past_limit"));
    EXPECT_THAT(refusalOf(smallBuilding({"building.outline=ring", "size=[12,12]"})), HasProblem("outline_too_narrow"));
    EXPECT_THAT(refusalOf(smallBuilding({"building.outline=painted"})), HasProblem("no_outline"));
    EXPECT_THAT(refusalOf(smallBuilding({"building.outline=painted", R"(building.cells=["# #"])"})),
                HasProblem("outline_in_pieces"));
    EXPECT_THAT(refusalOf(smallBuilding({"building.outline=painted", R"(building.cells=["####"])"})),
                HasProblem("outline_too_narrow"));
    EXPECT_THAT(refusalOf(smallBuilding({"rooms.office.place=next_to", "rooms.office.next_to=kichen"})),
                HasProblem("unknown_kind"));
}

TEST(Building, AnyPaintedOutlineGivesASoundLevelOrIsRefused) {
    int built = 0;
    for (Seed seed = 1; seed <= 150; ++seed) {
        Random random(StreamKey(seed) / "outline");
        Grid<char> cells(Size{32, 32}, ' ');
        for (Point at{12, 12}; const int part : {0, 1, 2, 3}) {
            const Rect wing =
                Rect::at(at, {random.in({2, 14 - part}), random.in({2, 14 - part})}).clipped(cells.bounds());
            cells.fill(wing, '#');
            at = {wing.x + random.below(wing.width), wing.y + random.below(wing.height)};
            at = random.below(2) == 0 ? at : Point{std::max(wing.x - 1, 0), at.y};
        }
        const Outcome outcome =
            attempt(smallBuilding({"rooms.office.count=1", "storeys.count=2", "building.outline=painted",
                                   "building.cells=" + Json(rowsFromGrid(cells)).dump()}));
        EXPECT_TRUE(outcome.ok() || outcome.attempts == 0) << seed << textOf(outcome.problems);
        if (!outcome.ok()) continue;
        ++built;
        EXPECT_GE(metricOf(outcome.level, "outline_fill"), 0.95) << seed;
    }
    EXPECT_GT(built, 75);
}

TEST(Building, APinKeepsTheLevelAndThenItsPlaceOnEverySeed) {
    Json document = sample("tower");
    const Project project = readProject(document);
    const Outcome before = generate(project, project.levels[0], 1, {.wantsPins = true});
    Pin pin = *std::ranges::find(before.pins, "office_7", &Pin::id);
    writePin(document, "tower", pin);
    EXPECT_EQ(hashOf(levelOf(document)), hashOf(before.level));

    const auto placeOn = [&](Seed seed) {
        const Project pinned = readProject(document);
        const Outcome outcome = generate(pinned, pinned.levels[0], seed, {.wantsPins = true});
        EXPECT_TRUE(outcome.ok());
        return std::ranges::find(outcome.pins, pin.id, &Pin::id)->at;
    };
    for (Seed seed = 2; seed <= 8; ++seed) EXPECT_EQ(placeOn(seed), pin.at);

    // Dragged out of the building, it takes the nearest place in a row.
    pin.at = {200, 200};
    writePin(document, "tower", pin);
    EXPECT_LT(placeOn(1).x, 2 * before.level.size.width);
    EXPECT_EQ(placeOn(1), placeOn(2));
}

}  // namespace

}  // namespace oddfloor::test
