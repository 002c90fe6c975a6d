#include "core/metrics/metrics.h"
#include "core/metrics/shape.h"
#include "core/nav/regions.h"
#include "core/project/project_json.h"
#include "tests/support/buildings.h"

namespace oddfloor::test {
namespace {

std::vector<Json> methodsWithCorridors() {
    std::vector<Json> documents = everyMethod();
    std::erase_if(documents, [](const Json& document) { return !readProject(document).levels[0].traits.hasCorridors; });
    return documents;
}

/// The share of the corridor cells that lie in a square of four with no wall inside it.
double wideShareOf(const Level& level) {
    std::map<Point, DirSet> open;
    for (const Corridor& corridor : level.storeys[0].corridors) open[corridor.cell] = corridor.open;
    const auto joins = [&](Point cell, Dir side) { return open.contains(cell + side) && open.at(cell).has(side); };
    const auto wide = std::ranges::count_if(open, [&](const auto& entry) {
        return std::ranges::any_of(kDirs, [&, cell = entry.first](Dir side) {
            return joins(cell, side) && joins(cell, turnedRight(side)) && joins(cell + side, turnedRight(side));
        });
    });
    return static_cast<double>(wide) / static_cast<double>(open.size());
}

TEST(CorridorWidth, MakesNearlyAllOfThemWide) {
    for (const Json& document :
         {minimal({"size=[44,44]"}), minimal({"method=grid", "size=[48,48]"}), sample("heist"), sample("tower")})
        for (Seed seed = 1; seed <= 5; ++seed)
            EXPECT_GT(wideShareOf(levelOf(withRules(document, {"corridors.width=2"}), seed)), 0.9)
                << document["levels"].front()["method"];
}

TEST(CorridorWidth, IsSoundInEveryMethodAndOpensNoWayRoundALockOrASeam) {
    for (const Json& document : methodsWithCorridors())
        for (Seed seed = 1; seed <= 4; ++seed)
            EXPECT_THAT(attempt(withRules(document, {"corridors.width=2", "storeys.count=1"}), seed).problems,
                        testing::SizeIs(attempt(withRules(document, {"storeys.count=1"}), seed).problems.size()));
    for (Seed seed = 1; seed <= 6; ++seed) {
        const Json flow = levelAlone(office(), "flow");
        const Level narrow = levelOf(flow, seed);
        const Level wide = levelOf(withRules(flow, {"corridors.width=3"}), seed);
        EXPECT_GT(wide.storeys[0].corridors.size(), narrow.storeys[0].corridors.size() * 3 / 2);
        EXPECT_EQ(Regions(LevelMap(wide)).count(), Regions(LevelMap(narrow)).count());
    }
}

TEST(CorridorBlocks, FurnishEveryMethodsCorridorsAndCutNothingOff) {
    for (const Json& document : methodsWithCorridors()) {
        int64_t objects = 0;
        for (Seed seed = 1; seed <= 4; ++seed) {
            Level level = levelOf(withRules(document, {"corridors.blocks=1"}), seed);
            objects += countOf(level, &Storey::objects, "", &Object::room);
            const int regions = Regions(LevelMap(level)).count();
            for (Storey& storey : level.storeys)
                std::erase_if(storey.objects, [](const Object& object) { return object.room.empty(); });
            EXPECT_EQ(Regions(LevelMap(level)).count(), regions) << level.name;
        }
        EXPECT_GT(objects, 0) << keysAt(document, {"levels"}).front();
    }
}

}  // namespace

}  // namespace oddfloor::test
