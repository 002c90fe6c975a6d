#include <set>

#include "core/nav/route.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

/// What the player passes through from the start until the matrix; "-" is a corridor.
Strings wayIn(const Level& level) {
    const TileMap map(level, 0);
    Strings way;
    for (const auto& [storey, spot] : shortestRoute(LevelMap(level))) {
        if (spot.tile.y >= 0) break;
        const std::string here = map.roomAt(spot.tile) ? map.roomAt(spot.tile)->kind : "-";
        if (map[spot.tile].structure == Structure::Floor && (way.empty() || way.back() != here)) way.push_back(here);
    }
    return way;
}

const Strings kViaLobby{"backstreet", "back_entrance", "-", "main_lobby", "transition"};
const Strings kStraightIn{"backstreet", "back_entrance", "-"};

TEST(Entrance, TheFrontIsAChainOfFragmentsThatShareTheirDoors) {
    for (Seed seed = 1; seed <= 10; ++seed) {
        const Level level = levelOf(office({"anchor=29"}), seed);
        EXPECT_THAT(wayIn(level), ElementsAre("main_entrance", "front_desk", "main_lobby", "transition"));
        EXPECT_EQ(std::ranges::find(level.storeys[0].doors, "front_desk_1", &Door::room)->to, "main_lobby_1");
        EXPECT_EQ(std::ranges::find(level.storeys[0].doors, "transition_1", &Door::room)->outsideCell(),
                  (Point{29, 0}));
    }
}

TEST(Entrance, TheBackTakesTheRouteAskedForOrEither) {
    const auto waysOf = [](const std::string& route, const std::string& method) {
        std::set<Strings> ways;
        for (Seed seed = 1; seed <= 16; ++seed)
            ways.insert(wayIn(levelOf(office({"entrance.type=back", "entrance.back_route=" + route, "method=" + method,
                                              "size=[45,45]", "corridors.system=grown"}),
                                      seed)));
        return ways;
    };
    EXPECT_THAT(waysOf("lobby", "matrix"), ElementsAre(kViaLobby));
    EXPECT_THAT(waysOf("office", "matrix"), ElementsAre(kStraightIn));
    EXPECT_THAT(waysOf("either", "grid"), ElementsAre(kStraightIn, kViaLobby));
}

TEST(Entrance, AFragmentThatCannotJoinItsChainIsNamed) {
    Json document = office();
    document["templates"]["front_desk"]["tiles"][4] = "O########O";
    EXPECT_THAT(textOf(attempt(document).problems), HasProblem("entrance_doors", "templates.front_desk.turns"));
    document["templates"]["front_desk"]["tiles"][4] = "O###D####O";
    EXPECT_THAT(textOf(attempt(document).problems), HasProblem("entrance_doors", "templates.main_entrance"));
    EXPECT_THAT(textOf(attempt(minimal({"entrance.type=front"})).problems),
                HasProblem("unknown_kind", "levels.floor_13.rooms.main_lobby"));
}

}  // namespace
}  // namespace oddfloor::test
