#include "core/nav/level_index.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

TEST(LockGraph, AKeyOpensLocksThatWerePassedBeforeItWasFound) {
    const Latch red{{"red"}};
    const Latch blue{{"blue"}};
    LockGraph graph(5);
    graph.addWay(0, 1, {&red});
    graph.addWay(0, 2);
    graph.addWay(1, 3, {&blue});
    graph.addWay(4, 0);
    graph.addKey(2, "red");
    graph.addKey(3, "blue");

    EXPECT_THAT(graph.reach(0).places, ElementsAre(0, 2, 1));
    EXPECT_THAT(graph.reach(0, {}, "red").places, ElementsAre(0, 2));
    EXPECT_THAT(graph.reach(0, {"blue"}).places, ElementsAre(0, 2, 1, 3));
    EXPECT_THAT(graph.reach(Regions::kNone).places, IsEmpty());
}

TEST(Distances, SearchingAgainBehindANewWallGivesWhatANewSearchDoes) {
    int walls = 0;
    for (Seed seed = 1; seed <= 6; ++seed) {
        const Level level = levelOf(office({"corridors.extra_links=1"}), seed);
        const Location start = *locationOf(level, MarkerKind::Start);
        const Location exit = *locationOf(level, MarkerKind::Exit);
        LevelMap map(level);
        Distances again(map, {start});

        const auto joinsPlainCells = [&](Location from, Location to) {
            const auto isPlain = [&](Location at) {
                return map[0].corridorAt(at.spot.tile) && map[0][at.spot.tile].plain;
            };
            return isPlain(from) && isPlain(to) && cellOf(from.spot.tile) != cellOf(to.spot.tile);
        };
        for (std::vector<Location> way = again.wayTo(exit); !way.empty(); way = again.wayTo(exit), ++walls) {
            const auto joint = std::adjacent_find(way.begin() + std::ssize(way) / 3, way.end(), joinsPlainCells);
            if (joint == way.end()) break;
            map.wallOff(0, tilesOf(cellOf(joint->spot.tile)), headingOf(joint[1].spot.tile - joint->spot.tile));
            again.searchAgainFrom(again.to(*joint) - 2);

            const Distances fresh(map, {start});
            ASSERT_EQ(again.wayTo(exit), fresh.wayTo(exit)) << seed;
            for (const Point tile : map.bounds()) ASSERT_EQ(again.to({0, {tile}}), fresh.to({0, {tile}})) << seed;
        }
    }
    EXPECT_GE(walls, 6);
}

TEST(LevelIndex, RegionsReachWhatTheSearchDoes) {
    for (const Json& document : everyMethod()) {
        const Level level = levelOf(document);
        const LevelIndex index(level);
        const Location start = *locationOf(level, MarkerKind::Start);
        const Distances distances(index.map(), {start});
        const Regions::Reach reach = index.regions().reachUnlocked(index.regions().at(start));

        for (const Point tile : index.map().bounds())
            for (Location at{0, {tile}}; index.map().exists(at); ++at.spot.layer)
                ASSERT_EQ(reach.has(index.regions().at(at)), distances.to(at) != Distances::kUnreached) << level.name;
    }
}

TEST(LevelIndex, SeesALockOnlyOnceItIsUpdated) {
    Level level = levelOf(minimal());
    LevelIndex index(level);
    const int regions = index.regions().count();
    for (Door& door : level.storeys[0].doors) door.latch.locks = {"red"};

    EXPECT_EQ(index.regions().count(), regions);
    index.update();
    EXPECT_GT(index.regions().count(), regions);
    EXPECT_THAT(index.playedRoute(), IsEmpty());
    EXPECT_THAT(index.shortestRoute(), Not(IsEmpty()));
}

}  // namespace
}  // namespace oddfloor::test
