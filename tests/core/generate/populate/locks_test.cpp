
#include "core/export/formats.h"
#include "core/nav/keyring.h"
#include "core/nav/level_index.h"
#include "core/nav/regions.h"
#include "core/nav/route.h"
#include "core/project/project_json.h"
#include "core/validate/level_checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/moves.h"
#include "tests/support/navmesh.h"
#include "tests/support/room_graph.h"

namespace oddfloor::test {
namespace {

TEST(Locks, EachSealsItsRoomAndItsKeyLiesBeforeItWithEveryMethodThatDrawsLocks) {
    std::vector<Json> documents = everyMethod();
    std::erase_if(documents, [](const Json& one) { return readProject(one).levels[0].traits.takesGraph; });
    for (const Json& document : documents) {
        for (Seed seed = 1; seed <= 8; ++seed) {
            const Outcome outcome = attempt(withRules(document, {"locks.count=3"}), seed);
            ASSERT_THAT(outcome.problems, IsEmpty());
            const Level& level = outcome.level;
            const LevelMap map(level);
            const Regions regions(map);
            const int start = regions.at(*locationOf(level, MarkerKind::Start));
            EXPECT_FALSE(regions.puzzle()
                             .graph.reach(start, {}, level.name == "figure_eight" ? "exit" : "red")
                             .has(regions.at(*locationOf(level, MarkerKind::Exit))));
            for (const char* lock : {"red", "blue", "green"}) {
                const Marker& key = *std::ranges::find(level.storeys[0].markers, lock, lockOpenedBy);
                const Regions::Reach without = regions.puzzle().graph.reach(start, {}, lock);
                EXPECT_TRUE(without.has(regions.at({0, key.at})));
                EXPECT_TRUE(std::ranges::any_of(markersOf(level, MarkerKind::Room), [&](const Marker& room) {
                    return !without.has(regions.at({0, room.at}));
                }));
            }
        }
    }
}

TEST(Locks, TheRouteFetchesTheKeysThatTheExitTakesAndNoOthers) {
    for (Seed seed = 1; seed <= 10; ++seed) {
        for (const bool nested : {false, true}) {
            const Level level =
                levelOf(sample("heist", {"locks.count=3", nested ? "locks.nesting=1" : "locks.nesting=0"}), seed);
            const LevelMap map(level);
            const Movement movement(map);
            const std::vector<Location> route = LevelIndex(map.level()).playedRoute();
            Keyring held;
            std::set<std::string_view> opened;
            for (size_t i = 1; i < route.size(); ++i) {
                const Move move = moveBetween(movement, route[i - 1], route[i]).value();
                EXPECT_TRUE(held.passes(move.door));
                if (move.door.latch) opened.insert(move.door.latch->firstLock());
                for (const Marker& marker : level.storeys[0].markers)
                    if (marker.kind == MarkerKind::Key && marker.at == route[i].spot) held.take(marker);
            }
            EXPECT_TRUE(route.back() == locationOf(level, MarkerKind::Exit));
            EXPECT_TRUE(opened.contains("red") && (!nested || opened.size() == 3)) << seed;
        }
    }
}

TEST(Locks, OneThatCanBeWalkedRoundIsPointedOut) {
    Level level = levelOf(sample("hotel"));
    std::ranges::find(level.storeys[0].doors, "start_1", &Door::to)->latch.locks = {"exit"};
    EXPECT_THAT(textOf(checkLevel(level)), HasProblem("lock_bypassed", "levels.figure_eight, cell [16, 2]"));
}

TEST(Locks, TwoWaysIntoAPartWithASeamAreNoTrap) {
    const Json document = sample("halls", {"locks.count=4", "anomalies.painter=blobs", "anomalies.portals=1",
                                           "anomalies.loops=1", "corridors.extra_links=0.5"});
    for (Seed seed = 1; seed <= 100; ++seed) EXPECT_THAT(attempt(document, seed).problems, IsEmpty()) << seed;
}

TEST(Locks, TooManyIsAProblem) {
    EXPECT_THAT(textOf(attempt(sample("starter", {"locks.count=2"})).problems),
                HasSubstr("has 1 room that can be locked"));
}

}  // namespace
}  // namespace oddfloor::test
