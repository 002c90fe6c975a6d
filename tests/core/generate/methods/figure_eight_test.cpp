
#include "core/generate/methods/figure_eight/figure_eight.h"

#include "core/base/text.h"
#include "core/project/project_json.h"
#include "tests/support/fixtures.h"
#include "tests/support/room_graph.h"
#include "tests/support/rooms.h"

namespace oddfloor::test {
namespace {

constexpr int kPitch = 11;

Point squareOf(const Level& level, const std::string& id) {
    const Point middle = roomOf(level, id).tiles.bounds().middle();
    return {middle.x / kPitch, middle.y / kPitch};
}

template <class Check>
void forManyGrids(Check check) {
    for (const Size grid : {Size{4, 4}, Size{5, 5}, Size{4, 9}, Size{10, 5}}) {
        const Project project = readProject(sample("hotel", {"figure_eight.squares=" + toJson(grid).dump()}));
        for (Seed seed = 1; seed <= 40; ++seed) {
            SCOPED_TRACE(toText(grid) + ", seed " + std::to_string(seed));
            check(grid, [&](int lap) {
                LevelRules rules = project.levels[0];
                rules.figureEight.lap = lap;
                Outcome outcome = generate(project, rules, seed);
                EXPECT_THAT(outcome.problems, IsEmpty());
                return outcome.level;
            });
        }
    }
}

TEST(FigureEight, HasExactlyTwoCircuitsThatShareMiddle) {
    forManyGrids([](Size grid, auto lap) {
        const Level level = lap(1);
        const RoomGraph graph(level);
        EXPECT_THAT(graph.unmatched(), IsEmpty());
        EXPECT_EQ(graph.circuits(), 2);
        // What is left without one end is one circuit, and that goes through Middle and the other end.
        for (const auto& [gone, other] : {std::pair{"start_1", "end_1"}, {"end_1", "start_1"}}) {
            EXPECT_EQ(graph.circuits({gone}), 1);
            EXPECT_EQ(graph.circuits({gone, "middle_1"}), 0);
            EXPECT_EQ(graph.circuits({gone, other}), 0);
        }
        for (const Room& room : level.storeys[0].rooms) {
            if (room.kind != "passage") continue;
            const auto& next = graph.neighboursOf(room.id);
            EXPECT_EQ(next.size(), next.contains("middle_1") ? 3 : 2);
        }

        EXPECT_EQ(squareOf(level, "start_1").y, 0);
        EXPECT_EQ(squareOf(level, "end_1").y, grid.height - 1);
        for (const char* id : {"start_1", "middle_1", "end_1"}) {
            std::set<Point> beside;
            for (const std::string& next : graph.neighboursOf(id))
                if (next != "exit_1") beside.insert(squareOf(level, next) - squareOf(level, id));
            EXPECT_THAT(beside, ElementsAre(step(Dir::West), step(Dir::East))) << id;
        }
    });
}

TEST(FigureEight, EachLapKeepsTheStartRoomAndMovesTheKeyAndItsDoor) {
    const auto lockedDoorOf = [](const Level& level) {
        EXPECT_EQ(std::ranges::count(level.storeys[0].doors, kLapLock, lockOf), 1);
        EXPECT_EQ(RoomGraph(level).neighboursOf(markersOf(level, MarkerKind::Exit).at(0).room).size(), 1);
        return std::ranges::find(level.storeys[0].doors, kLapLock, lockOf)->tiles;
    };
    forManyGrids([&](Size, auto lap) {
        Level before = lap(1);
        for (int number = 2; number <= 4; ++number) {
            Level after = lap(number);
            EXPECT_TRUE(roomOf(after, "start_1") == roomOf(before, "start_1"));
            EXPECT_TRUE(roomAlone(after, "start_1").storeys[0].objects ==
                        roomAlone(before, "start_1").storeys[0].objects);
            EXPECT_TRUE(markersOf(after, MarkerKind::Start) == markersOf(before, MarkerKind::Start));
            EXPECT_FALSE(after.storeys[0].rooms == before.storeys[0].rooms);
            EXPECT_NE(markersOf(after, MarkerKind::Key).at(0).at.tile,
                      markersOf(before, MarkerKind::Key).at(0).at.tile);
            EXPECT_FALSE(lockedDoorOf(after) == lockedDoorOf(before));
            before = std::move(after);
        }
    });
}

TEST(FigureEight, NamesWhatItsTemplatesLack) {
    Json document = sample("hotel");
    for (const char* tee : {"junction", "lift_lobby"}) document["templates"][tee]["turns"] = {"0", "90", "270"};
    EXPECT_THAT(textOf(attempt(document).problems),
                HasSubstr("No connecting room has exactly these doors: north, east and west."));

    document = sample("hotel");
    for (const char* exit : {"lift", "stairhead"}) document["templates"][exit]["turns"] = {"90"};
    EXPECT_THAT(textOf(attempt(document).problems), HasProblem("no_wall_for_lock", "levels.figure_eight.rooms.end"));
}

TEST(FigureEight, HasARequiredConnectingRoomOnEverySeed) {
    const Json document = sample("hotel", {R"(rooms.passage.require=["bar", "suite"])"});
    for (Seed seed = 1; seed <= 20; ++seed)
        EXPECT_GT(std::ranges::count(levelOf(document, seed).storeys[0].rooms, "bar", &Room::templateName), 0);
}

}  // namespace
}  // namespace oddfloor::test
