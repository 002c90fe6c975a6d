
#include "core/edit/methods/starters.h"
#include "core/nav/tile_map.h"
#include "core/project/project_json.h"
#include "tests/support/fixtures.h"
#include "tests/support/room_graph.h"

namespace oddfloor::test {
namespace {

Json plainGrowth(const Strings& rules = {}) {
    Json document = sample("starter", {"method=growth"});
    addStarters(document, "level");
    return withRules(document, rules);
}

TEST(RoomGrowth, NoRoomLandsOnAnotherNoWallMeetsADoorAndTheCountIsInRange) {
    std::set<DirSet> combinations;
    for (const char* branching : {"0", "0.3", "1"}) {
        for (const Range count : {Range{3, 3}, Range{8, 20}, Range{90, 100}}) {
            const Json document = plainGrowth({std::string("growth.branching=") + branching, "growth.circuits=0.4",
                                               "rooms.chamber.count=" + Json{count.least, count.most}.dump()});
            for (Seed seed = 1; seed <= 12; ++seed) {
                const Level level = levelOf(document, seed);
                const RoomGraph graph(level);
                EXPECT_THAT(TileMap(level, 0).overlaps(), IsEmpty());
                EXPECT_THAT(graph.unmatched(), IsEmpty());
                EXPECT_TRUE(count.contains(static_cast<int>(level.storeys[0].rooms.size()) - 2));
                EXPECT_EQ(graph.neighboursOf("start_1").size(), 4);
                for (const Room& room : level.storeys[0].rooms) {
                    DirSet sides;
                    for (const std::string& next : graph.neighboursOf(room.id))
                        sides.add(
                            headingOf(roomOf(level, next).tiles.bounds().origin() - room.tiles.bounds().origin()));
                    combinations.insert(sides);
                }
            }
        }
    }
    EXPECT_EQ(combinations.size(), 15);
}

TEST(RoomGrowth, EveryDoorSlotOfAChamberIsADoor) {
    const Project project = readProject(sample("realm"));
    for (Seed seed = 1; seed <= 20; ++seed)
        for (const Level level = levelOf(sample("realm"), seed); const Room& room : level.storeys[0].rooms)
            EXPECT_EQ(
                std::ranges::count(room.tiles.values(), Structure::Door),
                std::ranges::count(project.findTemplate(room.templateName)->drawing.tiles.values(), Structure::Door));
}

TEST(RoomGrowth, NamesTheCombinationsThatNoAllowedTurnGives) {
    Json document = plainGrowth();
    document["templates"]["chamber_corner"]["turns"] = {"0", "mirror_0"};
    EXPECT_THAT(textOf(attempt(document).problems), HasSubstr("exactly these doors: north and east; north and west."));
    document["templates"]["chamber_corner"]["turns"] = {"0", "180", "mirror_0", "mirror_180"};
    EXPECT_TRUE(attempt(document).ok());
    document["templates"].erase("chamber_four_way");
    EXPECT_THAT(textOf(attempt(document).problems), HasSubstr("exactly these doors: north, east, south and west."));
}

TEST(RoomGrowth, SaysWhyATemplateIsLeftOutAndRefusesTooFewRooms) {
    Json document = plainGrowth();
    document["templates"]["odd"] = {{"kind", "chamber"}, {"tiles", {"#DD###", "#....D", "#....D", "######"}}};
    const Outcome outcome = attempt(document);
    EXPECT_TRUE(outcome.ok());
    EXPECT_THAT(textOf(outcome.problems),
                AllOf(HasSubstr("Template odd is 6 x 4 tiles"), HasSubstr("left out"), HasSubstr("10 x 10 square")));
    EXPECT_THAT(textOf(attempt(plainGrowth({"rooms.chamber.count=2"})).problems), HasSubstr("only 4 rooms"));
}

TEST(RoomGrowth, OblongRoomsTakeNoQuarterTurn) {
    Json document = plainGrowth();
    for (Json& room : document["templates"]) {
        if (room["tiles"].size() != 10) continue;
        // Nine rows and twelve columns, which no quarter turn keeps.
        room["tiles"].erase(4);
        for (Json& row : room["tiles"])
            row =
                row.get<std::string>().insert(2, 1, row.get<std::string>()[2]).insert(9, 1, row.get<std::string>()[2]);
    }
    EXPECT_THAT(textOf(attempt(document).problems), HasSubstr("exactly these doors: east; west; east and west;"));
}

}  // namespace
}  // namespace oddfloor::test
