#include <fmt/format.h>

#include "core/base/fixes.h"
#include "core/export/glb/glb.h"
#include "core/level/laps.h"
#include "core/level/seams.h"
#include "core/nav/distances.h"
#include "core/nav/level_index.h"
#include "core/nav/route.h"
#include "core/project/project_json.h"
#include "core/validate/level_checks.h"
#include "tests/support/bot.h"
#include "tests/support/navmesh.h"
#include "tests/support/scene_probe.h"
#include "tests/support/seams.h"

namespace oddfloor::test {
namespace {

const Seam& seamNamed(const Level& level, const std::string& id) {
    return *firstOf(level, &Storey::seams, id, &Seam::id).value();
}

TEST(Annexes, EveryMethodTakesEveryTrickOnEverySeed) {
    for (const Json& document : everyMethod()) {
        for (const char* placement : {"anywhere", "unavoidable", "off_route"}) {
            // The route of a plain chain of rooms passes every door.
            const Json graph = document["levels"].front().value("graph", Json());
            if (!graph.is_null() && graph["links"].size() < graph["nodes"].size() &&
                placement == std::string("off_route"))
                continue;
            const Project project = readProject(withRules(
                document, everyTrick({"anomalies.loops=1", std::string("anomalies.placement=") + placement})));
            const PreparedRules prepared = prepareRules(project, project.levels[0]);
            for (Seed seed = 1; seed <= 4; ++seed) {
                const Outcome outcome = generate(prepared, seed);
                ASSERT_TRUE(outcome.ok())
                    << project.levels[0].name << ' ' << placement << ' ' << textOf(outcome.problems);
                EXPECT_THAT(textOf(outcome.problems), Not(HasProblem("lock_bypassed")));
                EXPECT_EQ(countOf(outcome.level, &Storey::seams), 6);
            }
        }
    }
}

TEST(Annexes, AreClosedAndCanBeWalkedInAnEngineAndByTheBot) {
    for (const Json& document : everyMethod()) {
        Level level =
            levelOf(withRules(document, everyTrick({"anomalies.loops=1", "anomalies.placement=unavoidable"})), 2);
        SCOPED_TRACE(level.name);
        const Ground ground(level);
        Walker walker(ground.terrain, {}, *startingPose(ground.map));
        EXPECT_TRUE(Bot(ground.terrain, walker).finishLevel());
        // Into and out of each of four annexes, and through the portal.
        EXPECT_GE(walker.crossings(), 9);
        if (level.storeyCount() > 1) continue;
        EXPECT_THAT(markersOutOfReach(importGlb(toGlb(level))), IsEmpty());
        for (Room& room : level.storeys[0].rooms) room.sky = false;
        EXPECT_THAT(faultsOfScene(level, buildScene(level)), IsEmpty());
    }
}

TEST(Annexes, LieOnAnyStoreyAndAPortalMayJoinTwo) {
    std::set<int> storeys;
    bool joinsTwo = false;
    for (Seed seed = 1; seed <= 6; ++seed) {
        const Ground ground(levelOf(sample("tower", everyTrick()), seed));
        for (const auto& seam : everyOf(ground.level, &Storey::seams)) storeys.insert(seam.storey);
        const Portal& portal = seamNamed(ground.level, "portal_1").portals.at(0);
        if (portal.red.storey == portal.blue.storey) continue;
        joinsTwo = true;
        const Location before{portal.red.storey, {portal.red.tiles.origin()}};
        Walker walker(ground.terrain, {}, *startingPose(ground.map, before));
        EXPECT_TRUE(Bot(ground.terrain, walker).walkTo({portal.blue.storey, {portal.blue.tiles.origin()}}));
        EXPECT_LT(walker.metresWalked(), 5);
    }
    EXPECT_EQ(std::ssize(storeys), levelOf(sample("tower")).storeyCount());
    EXPECT_TRUE(joinsTwo);

    const Level upstairs =
        levelOf(sample("tower", {"anomalies.disguise=true", "anomalies.loops=3", "anomalies.storeys=[2]"}));
    EXPECT_EQ(upstairs.storeys[2].seams.size(), 3);
}

TEST(Annexes, InDisguiseHaveTheThemeWidthAndFurnitureOfTheirPlace) {
    const Level hotel = levelOf(sample("night"));
    const TileMap map(hotel, 0);
    std::set<std::string> inLevel;
    std::set<std::string> inAnnex;
    const Seam& corner = seamNamed(hotel, "extra_corner_1");
    for (const Object& object : hotel.storeys[0].objects) {
        if (!map.illusionAt(object.at.tile)) inLevel.insert(object.kind);
        if (corner.annex.contains(object.at.tile) && !object.kind.ends_with("shut_door")) inAnnex.insert(object.kind);
    }
    EXPECT_THAT(inAnnex, AllOf(testing::IsSubsetOf(inLevel), Contains("guest_door")));
    EXPECT_EQ(hotel.anomalyAt(0, corner.annex.middle()), Anomaly::Plain);
    EXPECT_EQ(std::ranges::count(hotel.storeys[0].anomalies.values(), Anomaly::Space), 0);

    const Level wide = levelOf(sample("heist", {"hallways.width=2", "anomalies.disguise=true", "anomalies.loops=1"}));
    EXPECT_EQ(seamNamed(wide, "loop_1").width, 2);
    const Level realm = levelOf(sample("realm", {"anomalies.disguise=true", "anomalies.loops=1"}));
    const Seam& loop = seamNamed(realm, "loop_1");
    EXPECT_EQ(TileMap(realm, 0).themeAt(loop.path[0]), loop.theme);
    EXPECT_NE(loop.theme, realm.corridorTheme);
}

TEST(Annexes, BetweenThinWallsAPortalIsADoorInTheWallAndSkipsNoLevel) {
    const Json document =
        withRules(levelAlone(sample("tower"), "courtyard"), {"storeys={}", "anomalies.disguise=true"});
    for (Seed seed = 1; seed <= 8; ++seed) {
        const Level plain = levelOf(document, seed);
        const Level level = levelOf(
            withRules(document, {"anomalies.portals=1", "anomalies.bigger_inside=1", "anomalies.second_doors=1"}),
            seed);
        const TileMap before(plain, 0);
        for (const PortalEnd& end : seamNamed(level, "portal_1").portals.at(0).ends()) {
            EXPECT_TRUE(before[end.tiles.origin()].walls.has(end.heading)) << seed;
            for (const Object& object : level.storeys[0].objects)
                EXPECT_TRUE(level.tilesOf(object).clipped(end.behind()).empty());
        }
        EXPECT_GT(3 * LevelIndex(level).shortestRoute().size(), LevelIndex(plain).shortestRoute().size()) << seed;
    }
}

TEST(Annexes, WithoutDisguiseNeedSpaceAndSayWhere) {
    Json document = sample("hotel", {"anomalies.turnbacks=1"});
    const Outcome bare = attempt(document);
    ASSERT_THAT(textOf(bare.problems),
                AllOf(HasProblem("too_little_space_painted"), HasSubstr("anomalies.turnbacks, cell [")));
    EXPECT_TRUE(bare.whole);
    for (const Fix& fix : bare.firstError().fixes) {
        Json mended = document;
        applyFix(mended, fix);
        const Level level = levelOf(mended);
        const Seam& seam = level.storeys[0].seams.at(0);
        EXPECT_EQ(level.anomalyAt(0, siteOf(seam).origin()) == Anomaly::Space, !seam.disguised) << fix.title;
    }
}

TEST(Annexes, MoreThanALevelHoldsAreAProblemThatSaysWhatTheyNeed) {
    const std::string problems = textOf(
        attempt(withRules(levelAlone(office(), "boss_battle"), {"anomalies.disguise=true", "anomalies.loops=30"}))
            .problems);
    EXPECT_THAT(problems, AllOf(HasProblem("no_place_for_seam"), HasSubstr("of bare corridor 4 m long"),
                                HasSubstr("has 0 left")));
}

TEST(BiggerInside, IsARoomOfAnyTemplateBehindOneDoorOrTwo) {
    for (const int doors : {1, 2}) {
        const Level level = levelOf(office({"anomalies.bigger_inside=1", R"(anomalies.inside_templates=["archive"])",
                                            "anomalies.second_doors=" + std::to_string(doors - 1)}));
        const Seam& seam = seamNamed(level, "bigger_inside_1");
        const Room& room = *firstOf(level, &Storey::rooms, RoomRole::Inside, &Room::role).value();
        EXPECT_EQ(room.templateName, "archive");
        ASSERT_EQ(seam.portals.size(), doors);
        for (const Portal& portal : seam.portals)
            EXPECT_TRUE(room.holds(portal.blue.tiles.origin()) && portal.red.recess);
    }
    EXPECT_THAT(refusalOf(office({"anomalies.bigger_inside=1", R"(anomalies.inside_templates=["archiv"])"})),
                HasProblem("unknown_name"));
}

/// Keeps its right hand on the wall, and goes through each trigger that it meets.
struct WallFollower {
    WallFollower(const TileMap& map, const PortalEnd& start)
        : map(map), tile(edgeOf(start.tiles, turnedRight(start.heading)).origin()), heading(start.heading) {}

    void stepOn() {
        if (steps++ > 0 && !map.isClosed(tile, turnedRight(heading))) {
            heading = turnedRight(heading);
            ++rightTurns;
        }
        while (map.isClosed(tile, heading)) heading = turnedLeft(heading);
        const Trigger* trigger = map.triggerAt({tile}, heading);
        tile = trigger ? trigger->landingFrom(tile).spot.tile : tile + heading;
        if (trigger) heading = trigger->to.heading;
    }

    const TileMap& map;
    Point tile;
    Dir heading;
    int steps = 0;
    int rightTurns = 0;
};

int cornersRound(const LevelMap& map, const Seam& seam) {
    PortalEnd first = seam.portals.at(2).blue;
    first.heading = opposite(first.heading);
    WallFollower walker(map[0], first);
    const Point start = walker.tile;
    do walker.stepOn();
    while (walker.tile != start && walker.steps < 1000);
    return walker.rightTurns;
}

TEST(ExtraCorners, TakeSoManyRightTurnsToGoRound) {
    for (const auto& [name, count] : {std::pair{"three", 3}, {"five", 5}, {"six", 6}}) {
        for (const Json& document : {office(), sample("hotel")}) {
            const Level level = levelOf(withRules(document, {"anomalies.disguise=true", "anomalies.extra_corners=1",
                                                             fmt::format(R"(anomalies.corners=["{}"])", name)}));
            EXPECT_EQ(cornersRound(LevelMap(level), seamNamed(level, "extra_corner_1")), count);
        }
    }
}

TEST(Turnbacks, LeadOnAsEverAndBackToTheOtherPlace) {
    for (Seed seed = 1; seed <= 8; ++seed) {
        const Level level = levelOf(sample("hotel", {"anomalies.disguise=true", "anomalies.turnbacks=1"}), seed);
        const LevelMap map(level);
        const std::vector<Portal>& portals = level.storeys[0].seams[0].portals;
        const auto leadsTo = [&](const PortalEnd& in, const PortalEnd& out) {
            WallFollower walker(map[0], in);
            do walker.stepOn();
            while (level.illusionAt(0, walker.tile) && walker.steps < 1000);
            return out.tiles.contains(walker.tile);
        };
        EXPECT_TRUE(leadsTo(portals[0].red, portals[1].blue));
        EXPECT_TRUE(leadsTo(portals[2].red, portals[3].blue));
        EXPECT_TRUE(leadsTo(portals[1].blue, portals[2].red));
        EXPECT_TRUE(leadsTo(portals[3].blue, portals[0].red));
    }
}

TEST(JumpCheck, FindsWhatOneCopyHasAndTheOtherLacks) {
    const Level sound = levelOf(sample("night"));
    for (const char* id : {"loop_1", "stairs_1", "turnback_1"}) {
        const Seam& seam = seamNamed(sound, id);
        const auto plantedAt = [&](std::initializer_list<Spot> spots, const std::vector<int>& laps) {
            Level level = sound;
            for (const Spot spot : spots)
                level.storeys[0].objects.push_back(
                    {toText(spot.tile) + std::to_string(spot.layer), "tray", "", spot, Dir::North, laps});
            return textOf(checkLevel(level));
        };
        const Spot first{seam.path[1]};
        const Spot copy{seam.path[1] + seam.illusion, isStairs(seam.kind) ? 1 : 0};
        EXPECT_THAT(plantedAt({first}, {}), HasProblem("seam_not_bare")) << id;
        EXPECT_THAT(plantedAt({copy}, {}), HasProblem("seam_not_bare")) << id;
        EXPECT_THAT(plantedAt({first, copy}, {2}), HasProblem("seam_not_bare")) << id;
        EXPECT_EQ(plantedAt({first, copy}, {}), "") << id;
    }
    Level walled = sound;
    walled.storeys[0].walls.push_back(
        {seamNamed(sound, "loop_1").path[2], headingAt(seamNamed(sound, "loop_1"), 1), 0, 270});
    EXPECT_THAT(textOf(checkLevel(walled)), HasProblem("seam_shows"));
}

}  // namespace

}  // namespace oddfloor::test
