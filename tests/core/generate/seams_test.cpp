#include "tests/support/seams.h"

#include <set>

#include "core/edit/kept/hand_edits.h"
#include "core/level/level_json.h"
#include "core/nav/route.h"
#include "core/validate/level_checks.h"
#include "tests/support/scene_probe.h"

namespace oddfloor::test {
namespace {

const Strings kOneOfEach{"anomalies.loops=1", "anomalies.stairs=1", "anomalies.portals=1"};

std::vector<SeamKind> kindsIn(const Level& level) {
    std::vector<SeamKind> kinds(level.storeys[0].seams.size());
    std::ranges::transform(level.storeys[0].seams, kinds.begin(), &Seam::kind);
    return kinds;
}

Json painted(Json document, const std::vector<Point>& cells, char glyph = 'S') {
    Strings rows(32, std::string(32, ' '));
    for (const Point cell : cells) rows.at(31 - cell.y).at(cell.x) = glyph;
    document["levels"].front()["anomalies"]["map"] = rows;
    return document;
}

TEST(Seams, TheShowcaseHasALoopBothStairsAndAPortalPair) {
    std::set<size_t> loopLengths;
    int inRooms = 0;
    for (Seed seed = 1; seed <= 40; ++seed) {
        const Level level = levelOf(office(), seed);
        ASSERT_THAT(kindsIn(level),
                    testing::UnorderedElementsAre(SeamKind::Loop, SeamKind::Pipe, SeamKind::U, SeamKind::Portal));
        loopLengths.insert(level.storeys[0].seams.front().path.size() - 2);
        for (const TileMap map(level, 0); const Seam& seam : level.storeys[0].seams)
            inRooms += map.roomAt(seam.path.front()) ? 1 : 0;
    }
    EXPECT_THAT(loopLengths, ElementsAre(2, 4, 5, 6));
    EXPECT_NEAR(inRooms, 20, 10);
}

TEST(Seams, EachSortIsClosedAtAnyHeightOfWall) {
    for (const auto& [name, document] : seamSorts()) {
        for (const char* height : {"wall_height=2.2", "wall_height=3", "wall_height=7"}) {
            const Level level = levelOf(withRules(document, {height}));
            ASSERT_EQ(level.storeys[0].seams.size(), 1);
            EXPECT_EQ(TileMap(level, 0).roomAt(level.storeys[0].seams[0].path[0]) != nullptr, name == "U in a room");
            EXPECT_THAT(faultsOfScene(level), IsEmpty()) << name << ", " << height;
        }
    }
}

TEST(Seams, StairsClimbSixteenStepsAndEndOnTheFloorThatTheyLeft) {
    for (const char* type : {"pipe", "u"}) {
        const Level level = levelOf(minimal({"anomalies.stairs=1", std::string("anomalies.stair_type=") + type}));
        const Scene scene = buildScene(level);
        // Four steps to a tile, two tiles wide, in two copies.
        EXPECT_EQ(std::ranges::count(scene.pieces, PieceKind::Steps, &Piece::kind), 16 / 4 * 2 * 2);
        const LevelMap map(level);
        const Seam& seam = level.storeys[0].seams[0];
        const auto mouthAt = [&](Point block, Dir out) {
            return Location{0, {edgeOf(blockAt(block), out).origin() + out}};
        };
        const Location near = mouthAt(seam.path.front(), opposite(headingAt(seam, 0)));
        const Location middle{0, {map[0].triggers()[0].from.tiles.origin(), 1}};
        std::vector<Location> way = Distances(map, {near}).wayTo(middle);
        const std::vector<Location> onward =
            Distances(map, {map[0].triggers()[0].landingFrom(middle.spot.tile)}, {.avoided = &seam})
                .wayTo(mouthAt(seam.path.back(), headingAt(seam, 5)));
        way.insert(way.end(), onward.begin(), onward.end());
        int climbed = 0;
        for (size_t i = 1; i < way.size(); ++i)
            climbed += map[0].floorAt(way[i].spot) - map[0].floorAt(way[i - 1].spot) +
                       (triggerBetween(map, way[i - 1], way[i]) ? kStairRise : 0);
        EXPECT_EQ(climbed, 320);
        EXPECT_EQ(map[0].floorAt(way.back().spot), map[0].floorAt(way.front().spot));
    }
}

TEST(Seams, PathLengthsCountLapsAndGoThroughPortals) {
    for (const char* compact : {"anomalies.compact_loops=0", "anomalies.compact_loops=1"}) {
        const auto lengthWith = [&](int laps) {
            const Level level = levelOf(minimal({"anomalies.loops=1", "anomalies.placement=unavoidable", compact,
                                                 "anomalies.laps=" + std::to_string(laps)}));
            const LevelMap map(level);
            const Trigger& lap = map[0].triggers()[2];
            const Point beyond = lap.from.tiles.origin() + lap.from.heading;
            int round = INT_MAX;
            for (const Point tile : lap.from.tiles)
                round = std::min(
                    round, 1 + Distances(map, {{0, {tile + (beyond - lap.from.tiles.origin())}}}, {.avoided = lap.seam})
                                   .to({0, {tile}}));
            EXPECT_EQ(lapLengthOf(*lap.seam), round);
            return Distances(map, {*locationOf(level, MarkerKind::Start)}).to(*locationOf(level, MarkerKind::Exit)) -
                   laps * round;
        };
        EXPECT_EQ(lengthWith(1), lengthWith(5));
    }
    const Level level = levelOf(minimal({"anomalies.portals=1"}));
    const LevelMap map(level);
    const Seam& portal = level.storeys[0].seams[0];
    EXPECT_GT(manhattan(portal.path.front(), portal.path.back()), 30);
    EXPECT_LE(Distances(map, {{0, {portal.path.front()}}}).to({0, {portal.path.back()}}), 4);
}

TEST(Seams, ThePlacementIsObeyed) {
    for (Seed seed = 1; seed <= 25; ++seed) {
        for (const std::string placement : {"on_route", "off_route", "unavoidable"}) {
            const Level level = levelOf(withRules(minimal(kOneOfEach), {"anomalies.placement=" + placement}), seed);
            const LevelMap map(level);
            ASSERT_EQ(level.storeys[0].seams.size(), 3);
            for (const Seam& seam : level.storeys[0].seams) {
                EXPECT_EQ(passesThrough(map, shortestRoute(map), seam), placement != "off_route") << seed << seam.id;
                EXPECT_TRUE(placement != "unavoidable" || shortestRoute(map, &seam).empty()) << seed << seam.id;
            }
        }
    }
}

TEST(Seams, MoveNoRoomAndLieInSpaceUnderEveryPainterAndMethod) {
    for (const char* rule : {"anomalies.painter=noise", "anomalies.painter=bands", "anomalies.painter=distance",
                             "corridors.system=grown", "method=grid"}) {
        for (Seed seed = 1; seed <= 10; ++seed) {
            const Level level = levelOf(withRules(minimal(kOneOfEach), {rule}), seed);
            const Level without = levelOf(minimal({rule}), seed);
            EXPECT_TRUE(level.storeys[0].rooms == without.storeys[0].rooms &&
                        level.storeys[0].doors == without.storeys[0].doors);
            for (const Seam& seam : level.storeys[0].seams)
                for (const Point block : seam.path) EXPECT_EQ(level.anomalyAt(0, block), Anomaly::Space);
            if (std::string_view(rule).starts_with("anomalies")) {
                EXPECT_EQ(std::ranges::count(level.storeys[0].anomalies.values(), Anomaly::Space), 32 * 32 / 5) << rule;
            }
        }
    }
}

TEST(Seams, TooLittleSpaceSaysWhereTheyWouldFitAndPaintingThereMendsIt) {
    for (Seed seed = 1; seed <= 30; ++seed) {
        const Json document = withRules(minimal(kOneOfEach), {"anomalies.painter=none"});
        const Outcome bare = attempt(document, seed);
        ASSERT_EQ(bare.problems.size(), 3);
        EXPECT_THAT(textOf(bare.problems),
                    AllOf(HasProblem("too_little_space_painted"), HasSubstr("Choose a painter, paint Space over the")));
        EXPECT_TRUE(bare.whole);
        EXPECT_THAT(checkLevel(bare.level), IsEmpty());
        std::vector<Point> cells;
        for (const Seam& seam : bare.wouldFit) std::ranges::copy(cellsOf(seam), std::back_inserter(cells));
        EXPECT_EQ(levelOf(painted(document, cells), seed).storeys[0].seams.size(), 3) << seed;
    }
}

TEST(Seams, ACorridorIsLedOnADetourThroughHandPaint) {
    const Json sparse =
        minimal({"rooms.drawer.count=0", "rooms.office.count=0", "enemies.count=0", "anomalies.painter=none"});
    const Level direct = levelOf(sparse);
    const Rect patch{cellOf(direct.storeys[0].rooms.back().tiles.bounds().middle()).x < 16 ? 24 : 12, 8, 4, 4};
    std::vector<Point> cells;
    for (const Point cell : patch) cells.push_back(cell);
    for (const Corridor& corridor : direct.storeys[0].corridors) ASSERT_FALSE(patch.grown(2).contains(corridor.cell));
    for (const std::string& rule : kOneOfEach) {
        const Level level = levelOf(painted(withRules(sparse, {rule}), cells));
        for (const Point cell : cellsOf(level.storeys[0].seams.at(0))) EXPECT_TRUE(patch.contains(cell)) << rule;
    }
}

TEST(Seams, KeepOutOfHandPaintThatIsNotSpace) {
    const Level before = levelOf(minimal(kOneOfEach));
    const Level after = levelOf(painted(minimal(kOneOfEach), cellsOf(before.storeys[0].seams[0]), 'T'));
    EXPECT_EQ(after.storeys[0].seams.size(), 3);
    EXPECT_NE(after.storeys[0].seams[0].path, before.storeys[0].seams[0].path);
}

TEST(Seams, MoreThanFitIsAProblemUnlessTheRangeAllowsFewer) {
    const Strings small{"size=[10,10]", "rooms.drawer.count=0", "rooms.office.count=1", "enemies.count=0"};
    EXPECT_THAT(textOf(attempt(withRules(minimal(small), {"anomalies.stairs=50"})).problems),
                AllOf(HasProblem("no_place_for_seam", "levels.floor_13.anomalies.stairs"), HasSubstr("of 50."),
                      HasSubstr("Raise size")));
    EXPECT_THAT(levelOf(withRules(minimal(small), {"anomalies.stairs=[1,50]"})).storeys[0].seams, Not(IsEmpty()));
}

TEST(Seams, ManyIllusionSpacesLieBesideTheLevelAndApart) {
    const Level level = levelOf(minimal({"anomalies.loops=16"}));
    EXPECT_LE(level.bounds().endX(), 64 + 50);
    for (const Seam& seam : level.storeys[0].seams)
        for (const Seam& other : level.storeys[0].seams)
            EXPECT_EQ(illusionOf(seam).grown(1).clipped(illusionOf(other)).empty(), &seam != &other);
}

class KeptSeams : public testing::Test {
protected:
    KeptLevel kept{levelOf(office({"anomalies.stairs_in_rooms=1"}))};
    Level& level = kept.level;
    const Seam loop = level.storeys[0].seams[0];
};

TEST_F(KeptSeams, AnythingThatWouldGiveTheJumpAwayIsAProblem) {
    level.storeys[0].markers.push_back({"stray", MarkerKind::Enemy, "", {loop.path[1]}});
    level.storeys[0].anomalies[cellOf(loop.path[2])] = Anomaly::Time;
    EXPECT_THAT(textOf(checkLevel(level)), AllOf(HasProblem("seam_not_bare", "levels.showcase, cell [1, 31]"),
                                                 HasProblem("seam_outside_space", "levels.showcase, cell [2, 31]")));
}

TEST_F(KeptSeams, OneWhoseCorridorIsCutGoesWithItsIllusionSpace) {
    const auto cells = std::ssize(level.storeys[0].corridors);
    eraseCorridors(level, 0, std::array{cellOf(loop.path[1])});
    EXPECT_THAT(textOf(checkLevel(level)), HasProblem("seam_broken", "levels.showcase, cell [1, 30]"));
    tidy(kept);
    EXPECT_EQ(level.storeys[0].seams.size(), 3);
    EXPECT_EQ(std::ssize(level.storeys[0].corridors), cells - 1 - std::ssize(ringOf(loop)));
}

TEST_F(KeptSeams, StairsInARoomGoWhereItGoes) {
    const auto seams = level.storeys[0].seams;
    turnRoom(kept, "atrium_1", Transform::Mirror90);
    shiftRoom(kept, "atrium_1", {-40, 0});
    tidy(kept);
    ASSERT_EQ(level.storeys[0].seams.size(), seams.size());
    const Seam& stairs = *std::ranges::find(level.storeys[0].seams, SeamKind::U, &Seam::kind);
    EXPECT_TRUE(isWellFormed(stairs));
    EXPECT_EQ(TileMap(level, 0).roomAt(stairs.path[0])->id, "atrium_1");
}

TEST_F(KeptSeams, AStoredOneOfNoPossibleShapeIsRefused) {
    for (const char* path : {"[]", "[[0,0]]", "[[0,0],[2,0],[4,0],[6,0]]", "[[0,2],[0,0],[2,0],[4,0],[4,2]]"}) {
        Json stored = toJson(kept);
        stored["level"]["seams"][0]["path"] = Json::parse(path);
        EXPECT_THAT(textOf(keptLevelFromJson(stored).error()), HasSubstr("no seam of its kind has this shape"));
    }
}

}  // namespace
}  // namespace oddfloor::test
