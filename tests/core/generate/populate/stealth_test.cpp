#include <pugixml.hpp>

#include "core/edit/kept/hand_edits.h"
#include "core/export/formats.h"
#include "core/export/manifest/manifest.h"
#include "core/nav/patrols.h"
#include "tests/support/fixtures.h"
#include "tests/support/room_graph.h"

namespace oddfloor::test {
namespace {

TEST(Stealth, WorksWithEveryMethod) {
    std::vector<Json> documents = everyMethod();
    for (const Json& document : documents) {
        for (Seed seed = 1; seed <= 4; ++seed) {
            const Level level = levelOf(
                withRules(document, {"stealth.on=true", "stealth.waypoints=50", "stealth.trap_spots=20"}), seed);
            EXPECT_EQ(markersOf(level, MarkerKind::Waypoint).size(), 50);
            EXPECT_EQ(markersOf(level, MarkerKind::TrapSpot).size(), 20);
            EXPECT_EQ(level.patrols.size(), markersOf(level, MarkerKind::Enemy).size());
        }
    }
}

TEST(Stealth, APatrolJoinsItsWaypointsByShortestPathsAndComesBack) {
    for (Seed seed = 1; seed <= 5; ++seed) {
        const Level level = levelOf(sample("heist"), seed);
        const LevelMap map(level);
        const auto spotOfId = [&](const std::string& id) {
            return firstOf(level, &Storey::markers, id, &Marker::id)->location();
        };
        ASSERT_THAT(level.patrols, Not(IsEmpty()));
        for (const PatrolPath& beat : patrolPathsOf(map)) {
            Strings stops = beat.patrol->waypoints;
            EXPECT_TRUE((Range{3, 4}.contains(static_cast<int>(stops.size()))));
            stops.push_back(beat.patrol->guard);
            size_t step = 0;
            for (Location at = spotOfId(beat.patrol->guard); const std::string& id : stops) {
                step += Distances(map, {at}).to(spotOfId(id));
                EXPECT_TRUE(beat.path.at(step) == (at = spotOfId(id)));
            }
            EXPECT_EQ(beat.path.size(), step + 1);
        }
    }
}

TEST(Difficulty, AHigherOneNeverGivesASeedFewerEnemies) {
    for (Seed seed = 1; seed <= 30; ++seed) {
        std::vector<size_t> counts;
        for (int difficulty = 1; difficulty <= 5; ++difficulty)
            counts.push_back(
                markersOf(levelOf(office({"difficulty=" + std::to_string(difficulty)}), seed), MarkerKind::Enemy)
                    .size());
        EXPECT_TRUE(std::ranges::is_sorted(counts) && counts.front() < counts.back()) << seed;
    }
}

TEST(Stealth, TrapsAndEnemiesFollowTheDifficultyAndNoTrapMoves) {
    Json heist = withRules(levelAlone(sample("heist"), "sockets"), {"enemies.count=5"});
    for (Json& faction : heist["factions"]) faction["barricade_chance"] = 1;
    for (Seed seed = 1; seed <= 20; ++seed) {
        std::vector<Marker> before;
        for (int difficulty = 1; difficulty <= 5; ++difficulty) {
            const Level level = levelOf(withRules(heist, {"difficulty=" + std::to_string(difficulty)}), seed);
            EXPECT_EQ(markersOf(level, MarkerKind::Enemy).size(), difficulty + 2);
            const std::vector<Marker> traps = markersOf(level, MarkerKind::Trap);
            ASSERT_EQ(traps.size(), 3 * difficulty);
            EXPECT_TRUE(std::equal(before.begin(), before.end(), traps.begin())) << seed;
            std::set<std::string_view> types;
            const TileMap map(level, 0);
            for (const Marker& trap : traps) {
                types.insert(trap.text(kTypeProperty));
                for (int along = 0; along < trap.number(kLengthProperty); ++along)
                    EXPECT_TRUE(map.isFree({trap.at.tile + step(trap.facing) * along})) << seed;
            }
            EXPECT_THAT(types, ElementsAre("camera", "hackable_door", "laser"));
            before = traps;
        }
    }
    EXPECT_THAT(textOf(attempt(sample("heist", {"difficulty=5", "stealth.trap_spots=12"})).problems),
                HasSubstr("At difficulty 5 there are 15 traps"));
    EXPECT_THAT(textOf(attempt(sample("heist", {"stealth.waypoints=9000"})).problems),
                HasSubstr("lower stealth.waypoints"));
}

TEST(Stealth, TheManifestSaysWhichPatrolsHearAProp) {
    const Level level = levelOf(sample("heist", {"stealth.props=30"}));
    const LevelMap map(level);
    const Json manifest = Json::parse(toManifest(level));
    std::set<bool> heard;
    for (size_t i = 0; const Marker& prop : markersOf(level, MarkerKind::Prop)) {
        EXPECT_NEAR(prop.number(kNoiseProperty), 0.6 * prop.number("weight"), 1e-9);
        Strings guards;
        for (const PatrolPath& beat : patrolPathsOf(map))
            if (std::ranges::any_of(beat.path, [&](Location at) {
                    return std::hypot(at.spot.tile.x - prop.at.tile.x, at.spot.tile.y - prop.at.tile.y) <=
                           prop.number(kNoiseProperty);
                }))
                guards.push_back(beat.patrol->guard);
        EXPECT_EQ(manifest["props"][i++]["heard_by"], Json(guards));
        heard.insert(guards.empty());
    }
    EXPECT_EQ(heard.size(), 2);
    for (const Json& patrol : manifest["patrols"]) EXPECT_EQ(patrol["path"].front(), patrol["path"].back());
}

TEST(Stealth, TheOperatorsPlanNamesRoomsAndNumbersTraps) {
    Level level = levelOf(sample("heist"));
    level.name = "<b>&";
    const TemporaryFolder folder;
    ASSERT_TRUE(exportLevel(level, std::array{folder / "a.Operator.SVG", folder / "a.svg"}));
    EXPECT_NE(textOf(folder / "a.svg"), textOf(folder / "a.Operator.SVG"));
    pugi::xml_document svg;
    ASSERT_TRUE(svg.load_string(textOf(folder / "a.Operator.SVG").c_str()));
    Strings texts;
    for (const pugi::xpath_node& text : svg.select_nodes("//text")) texts.emplace_back(text.node().child_value());
    EXPECT_THAT(texts, testing::IsSupersetOf({"<b>&, seed 1", "start 1", "end 1", "9", "A", "laser", "G2",
                                              "patrol of G2", "red lock", "red key"}));
    EXPECT_THAT(texts, Not(Contains("route")));
}

TEST(Stealth, ErasingAWaypointOrAGuardOfAKeptLevelMendsThePatrols) {
    KeptLevel kept{levelOf(sample("heist"))};
    const std::vector<Patrol> before = kept.level.patrols;
    std::erase_if(kept.level.storeys[0].markers, [&](const Marker& marker) {
        return marker.id == before[0].guard || marker.id == before[1].waypoints[0];
    });
    tidy(kept);
    ASSERT_EQ(kept.level.patrols.size(), before.size() - 1);
    EXPECT_EQ(kept.level.patrols[0].waypoints, Strings(before[1].waypoints.begin() + 1, before[1].waypoints.end()));
}

}  // namespace
}  // namespace oddfloor::test
