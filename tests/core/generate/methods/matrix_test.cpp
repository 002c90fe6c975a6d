#include <set>

#include "core/nav/tile_map.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

const Room& roomOfKind(const Level& level, const std::string& kind) {
    return *std::ranges::find(level.storeys[0].rooms, kind, &Room::kind);
}

TEST(Matrix, TheStartLiesSouthAndOpensNorthIntoTheAnchor) {
    for (const int anchor : {0, 13, 31}) {
        for (Seed seed = 1; seed <= 10; ++seed) {
            const Level level = levelOf(minimal({"anchor=" + std::to_string(anchor)}), seed);
            const Door& door = *std::ranges::find(level.storeys[0].doors, "start_1", &Door::room);
            EXPECT_EQ(roomOfKind(level, kStartKind).tiles.bounds().endY(), 0);
            EXPECT_EQ(door.facing, Dir::North);
            EXPECT_EQ(door.outsideCell(), (Point{anchor, 0}));
        }
    }
}

TEST(Matrix, TheEndIsInTheNorthernQuarter) {
    for (Seed seed = 1; seed <= 50; ++seed)
        EXPECT_GE(cellOf(roomOfKind(levelOf(minimal(), seed), kEndKind).tiles.bounds().origin()).y, 24);
}

TEST(Matrix, AllEightTransformsOccurUnlessForbidden) {
    const auto turnsOfNooks = [](const Json& document) {
        std::set<Transform> seen;
        for (Seed seed = 1; seed <= 30; ++seed)
            for (const Level level = levelOf(document, seed); const Room& room : level.storeys[0].rooms)
                if (room.templateName == "nook") seen.insert(room.transform);
        return seen;
    };
    Json document = minimal();
    EXPECT_EQ(turnsOfNooks(document).size(), 8);
    document["templates"]["nook"]["turns"] = {90, "mirror_0"};
    EXPECT_THAT(turnsOfNooks(document), ElementsAre(Transform::Turn90, Transform::Mirror0));
}

TEST(Matrix, FurnitureTurnsWithItsRoom) {
    // In the nook as drawn, the desk has a wall behind it and to its left, and the drawer two tiles to its right.
    for (Seed seed = 1; seed <= 10; ++seed) {
        const Level level = levelOf(minimal(), seed);
        const TileMap map(level, 0);
        for (const Object& desk : level.storeys[0].objects) {
            if (desk.kind != "desk") continue;
            const Dir right =
                mirrors(map.roomAt(desk.at.tile)->transform) ? turnedLeft(desk.facing) : turnedRight(desk.facing);
            EXPECT_TRUE(isBarrier(map[desk.at.tile + opposite(desk.facing)].structure));
            EXPECT_TRUE(isBarrier(map[desk.at.tile + opposite(right)].structure));
            EXPECT_TRUE(map.isFree({desk.at.tile + right}));
            EXPECT_FALSE(map.isFree({desk.at.tile + right + right}));
        }
    }
}

TEST(Matrix, WeightsSetHowOftenATemplateIsDrawnAndRequiringOverridesThem) {
    Json document = minimal({"rooms.office.count=6", R"(rooms.office.require=["rare"])", "rooms.drawer.count=0"});
    for (const auto& [name, weight] : {std::pair{"common", 4}, {"rare", 0}}) {
        const Json nook = document["templates"]["nook"];
        (document["templates"][name] = nook)["weight"] = weight;
    }
    std::map<std::string, int> drawn;
    for (Seed seed = 1; seed <= 200; ++seed)
        for (const Level level = levelOf(document, seed); const Room& room : level.storeys[0].rooms)
            ++drawn[room.templateName];
    EXPECT_EQ(drawn["rare"], 200);
    EXPECT_NEAR(drawn["common"], 800, 50);
    EXPECT_NEAR(drawn["nook"], 200, 50);
}

TEST(Matrix, ACrowdedOneIsPacked) {
    for (Seed seed = 1; seed <= 10; ++seed)
        EXPECT_EQ(levelOf(minimal({"rooms.drawer.count=0", "rooms.office.count=33"}), seed).storeys[0].rooms.size(),
                  35);
}

TEST(Matrix, OneThatOnlyLooksBigEnoughFailsWithItsLastAttempt) {
    const Outcome outcome = attempt(minimal({"size=[12,12]", "rooms.office.count=0", "rooms.drawer.count=2"}));
    ASSERT_FALSE(outcome.ok());
    EXPECT_EQ(outcome.attempts, 30);
    EXPECT_THAT(textOf(outcome.firstError()),
                AllOf(HasProblem("too_little_room", "levels.floor_13.rooms.drawer.count, cell [1, 4]"),
                      HasSubstr("2 of 3 rooms fit"), HasSubstr("Raise size")));
    EXPECT_EQ(outcome.level.storeys[0].rooms.size(), 3);
    EXPECT_TRUE(outcome.firstError().place.cell);
    EXPECT_EQ(outcome.firstError().place.cells.area(), 35);
}

/// The side of the largest square of cells with neither room nor corridor.
int widestVoid(const Level& level) {
    const TileMap map(level, 0);
    Grid<int> side(level.size);
    for (const Point cell : side.bounds()) {
        bool empty = true;
        for (const Point tile : tilesOf(cell)) empty = empty && map[tile].space == TileMap::kNoSpace;
        if (empty)
            side[cell] = 1 + std::min({side.valueOr(cell + Dir::West), side.valueOr(cell + Dir::South),
                                       side.valueOr(cell + Dir::West + Dir::South)});
    }
    return std::ranges::max(side.values());
}

TEST(Matrix, RoomsSpreadOverItHoweverCrowdedItIs) {
    for (const int offices : {12, 18, 22, 24, 26, 28}) {
        const Json document = minimal({"rooms.drawer.count=0", "rooms.office.count=" + std::to_string(offices)});
        for (Seed seed = 1; seed <= 60; ++seed)
            EXPECT_LE(widestVoid(levelOf(document, seed)), 32 / 3) << offices << " offices, seed " << seed;
    }
}

}  // namespace
}  // namespace oddfloor::test
