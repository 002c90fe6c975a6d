#include <set>

#include "core/generate/corridors/growth.h"
#include "core/generate/corridors/router.h"
#include "core/generate/corridors/shaping.h"
#include "core/generate/corridors/untangle.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

/// An empty matrix with a door opening north into each of `cells`.
Level withDoorsAt(const std::vector<Point>& cells) {
    Level level{.size = {12, 12}};
    for (const Point cell : cells)
        level.storeys[0].doors.push_back({.room = "room", .tiles = {cell.x * 2, cell.y * 2 - 1, 2, 1}});
    return level;
}

/// The same for all four turns of a cell.
std::pair<int, int> variationOf(Corridor corridor) {
    const auto turned = [](int bits) { return (bits << 1 | bits >> 3) & 15; };
    std::pair<int, int> now{corridor.open.bits(), corridor.pillars.bits()};
    std::pair<int, int> least = now;
    for (int i = 0; i < 3; ++i) least = std::min(least, now = {turned(now.first), turned(now.second)});
    return least;
}

int circuitsOf(const Level& level) {
    int openings = -static_cast<int>(level.storeys[0].doors.size());
    for (const Corridor& corridor : level.storeys[0].corridors) openings += corridor.open.size();
    return openings / 2 - static_cast<int>(level.storeys[0].corridors.size()) + 1;
}

class EachSystem : public testing::TestWithParam<Strings> {};
INSTANTIATE_TEST_SUITE_P(Corridors, EachSystem,
                         testing::Values(Strings{"method=matrix", "corridors.system=routed"},
                                         Strings{"method=matrix", "corridors.system=grown"},
                                         Strings{"method=grid", "corridors.system=routed"},
                                         Strings{"method=grid", "corridors.system=grown"}));

TEST_P(EachSystem, EveryTypeAndPillarVariationOccurs) {
    const Json document =
        withRules(minimal({"corridors.halls=0.6", "corridors.merge=0.8", "corridors.dead_ends=0.05"}), GetParam());
    std::map<CorridorType, std::set<std::pair<int, int>>> seen;
    for (Seed seed = 1; seed <= 100; ++seed)
        for (const Level level = levelOf(document, seed); const Corridor& corridor : level.storeys[0].corridors)
            seen[corridor.type()].insert(variationOf(corridor));
    EXPECT_EQ(seen[CorridorType::End].size(), 1);
    EXPECT_EQ(seen[CorridorType::Straight].size(), 1);
    EXPECT_EQ(seen[CorridorType::Corner].size(), 2);
    EXPECT_EQ(seen[CorridorType::Tee].size(), 4);
    EXPECT_EQ(seen[CorridorType::Cross].size(), 6);
}

TEST(Corridors, APillarGoesOnlyWhenAllFourCellsRoundItMerge) {
    const Level level = withDoorsAt({{0, 0}});
    Network network(level.storeys[0], Zones(level.size, kFirstGrowthZone));
    network.join({0, 0}, Dir::North);
    network.join({0, 1}, Dir::East);
    network.join({1, 1}, Dir::South);
    EXPECT_FALSE(network.cells()[(Point{0, 0})].open.has(Dir::East));
    network.join({0, 0}, Dir::East);
    for (const Point cell : {Point{0, 0}, {0, 1}, {1, 1}}) network.markMerged(cell);
    EXPECT_EQ(network.corridors().back().pillars, CornerSet{Corner::SouthWest});
    network.markMerged({1, 0});
    EXPECT_EQ(network.corridors().back().pillars, CornerSet{});
}

TEST(Corridors, ACellThatMergesOpensToItsNeighbours) {
    const Level level = withDoorsAt({{0, 0}, {1, 0}});
    Network network(level.storeys[0], Zones(level.size, kFirstGrowthZone));
    mergeCells(network, Chance{}, StreamKey(1));
    EXPECT_EQ(network.corridors().front().open, DirSet{Dir::South});
    mergeCells(network, kAlways, StreamKey(1));
    EXPECT_EQ(network.corridors().front().open, (DirSet{Dir::South, Dir::East}));
}

TEST(Router, TurnsAsSeldomAsItCan) {
    const Level level = withDoorsAt({{0, 0}, {7, 9}});
    Network network(level.storeys[0], Zones(level.size, kFirstGrowthZone));
    Router(network, {.turnCost = 2}).route(network.terminals()[0], network.terminals()[1]);
    EXPECT_EQ(network.laidCells().size(), 17);
    EXPECT_TRUE(network.isLaid({0, 9}));
}

TEST(Router, TakesADetourAlongACorridorOnlyWithADiscount) {
    const auto cellsLaid = [](Chance discount) {
        const Level level = withDoorsAt({{0, 2}, {11, 2}, {0, 1}, {11, 1}});
        Network network(level.storeys[0], Zones(level.size, kFirstGrowthZone));
        Router router(network, {.reuseDiscount = discount});
        for (const int y : {2, 1}) router.route({{0, y}, Dir::North, {}}, {{11, y}, Dir::North, {}});
        return network.laidCells().size();
    };
    EXPECT_EQ(cellsLaid(Chance{}), 24);
    EXPECT_EQ(cellsLaid(Chance{500'000}), 14);
}

/// Two doors whose corridors grow straight for `reach` cells.
struct TwoGenerators {
    TwoGenerators(Door first, Door second, int reach)
        : level{.size = {12, 12}, .storeys = {{.doors = {std::move(first), std::move(second)}}}},
          rules{.growth = {reach, reach}} {}

    bool areJoined() { return joined.areJoined(0, 1); }
    int openingsBetweenTags() const {
        int openings = 0;
        for (const Point cell : network.laidCells())
            for (const Dir dir : {Dir::North, Dir::East})
                openings += network.cells()[cell].open.has(dir) && network.isLaid(cell + dir) &&
                            network.cells()[cell].tag != network.cells()[cell + dir].tag;
        return openings;
    }

    Level level;
    CorridorRules rules;
    Network network{level.storeys[0], Zones(level.size, kFirstGrowthZone)};
    DisjointSets joined{2};
    Growth growth{network, joined, rules, StreamKey(1)};
};

Door northInto(Point cell) {
    return withDoorsAt({cell}).storeys[0].doors.front();
}

TEST(Growth, TagsThatMeetCountAsOne) {
    TwoGenerators two(northInto({5, 0}), {.room = "other", .tiles = {-1, 6, 1, 2}, .facing = Dir::East}, 6);
    two.growth.growFromDoors();
    EXPECT_TRUE(two.areJoined());
    EXPECT_EQ(two.openingsBetweenTags(), 1);
    EXPECT_EQ((Corridor{{}, two.network.cells()[{5, 3}].open}.type()), CorridorType::Tee);
}

TEST(Growth, TagsThatLieSideBySideAreOpenedInOnePlace) {
    TwoGenerators two(northInto({5, 0}), northInto({6, 0}), 5);
    two.growth.growFromDoors();
    EXPECT_FALSE(two.areJoined());
    EXPECT_EQ(two.network.laidCells().size(), 12);
    two.growth.joinSideBySide();
    EXPECT_TRUE(two.areJoined());
    EXPECT_EQ(two.openingsBetweenTags(), 1);
    EXPECT_EQ(two.network.laidCells().size(), 12);
    EXPECT_FALSE(two.growth.spreadEnds());
}

TEST(Growth, TagsThatDoNotTouchSpreadFromTheirEndsUnderTheSameTag) {
    TwoGenerators two(northInto({2, 0}), northInto({9, 0}), 3);
    two.growth.growFromDoors();
    two.growth.joinSideBySide();
    EXPECT_FALSE(two.areJoined());
    EXPECT_EQ(two.network.cells()[(Point{2, 3})].open, DirSet{Dir::South});
    EXPECT_TRUE(two.growth.spreadEnds());
    EXPECT_GE(two.network.cells()[(Point{2, 3})].open.size(), 3);
    EXPECT_EQ(two.network.cells()[(Point{2, 6})].tag, 1);
    for (int round = 0; round < 10 && two.growth.spreadEnds(); ++round) two.growth.joinSideBySide();
    EXPECT_TRUE(two.areJoined());
}

TEST(Growth, KeepsToItsOwnZone) {
    const Level level = withDoorsAt({{2, 0}});
    Zones zones(level.size, kFirstGrowthZone + 1);
    zones.fill({0, 0, 5, 5}, kFirstGrowthZone);
    Network network(level.storeys[0], zones);
    DisjointSets joined(1);
    const CorridorRules rules{.growth = {30, 30}, .branching = kAlways};
    Growth(network, joined, rules, StreamKey(1)).run();
    EXPECT_GT(network.laidCells().size(), 10);
    for (const Point cell : network.laidCells()) EXPECT_LT(std::max(cell.x, cell.y), 5);
}

TEST(Untangle, StraightensADetourAndDropsARingRoundNothing) {
    const Level level = withDoorsAt({{0, 0}, {6, 0}});
    Network network(level.storeys[0], Zones(level.size, kFirstGrowthZone));
    const auto lay = [&](Point cell, std::string_view steps) {
        for (const char letter : steps) {
            const Dir dir = *valueNamed<Dir>({&letter, 1});
            network.join(std::exchange(cell, cell + dir), dir);
        }
    };
    lay({0, 0}, "NNNNEEEEEESSSS");
    lay({2, 4}, "NNEESS");
    Router router(network, {.turnCost = 2});
    untangle(network, router);
    EXPECT_EQ(network.laidCells().size(), 7);
}

TEST(Corridors, ExtraLinksMakeCircuits) {
    const auto circuits = [](const std::string& chance) {
        int total = 0;
        for (Seed seed = 1; seed <= 20; ++seed)
            total += circuitsOf(
                levelOf(minimal({"corridors.halls=0", "corridors.merge=0", "corridors.extra_links=" + chance}), seed));
        return total;
    };
    EXPECT_LT(circuits("0"), 20);
    EXPECT_GT(circuits("1"), 80);
}

}  // namespace
}  // namespace oddfloor::test
