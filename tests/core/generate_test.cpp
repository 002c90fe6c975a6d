#include <set>

#include "core/generate/methods/methods.h"
#include "core/generate/seams/fit_seams.h"
#include "core/nav/tile_map.h"
#include "core/project/project_json.h"
#include "tests/support/fixtures.h"
#include "tests/support/room_graph.h"

namespace oddfloor::test {
namespace {

bool sameLayout(const Level& a, const Level& b) {
    return a.storeys[0].rooms == b.storeys[0].rooms && a.storeys[0].doors == b.storeys[0].doors &&
           a.storeys[0].corridors == b.storeys[0].corridors;
}

// If these move, a seed that a designer has noted down gives another level. Say so in the changelog.
TEST(Generate, HashesArePinned) {
    const auto bareHashOf = [](const Json& document, Seed seed) {
        return hashOf(levelOf(withRules(document, {"furnishing={}"}), seed));
    };
    EXPECT_EQ(hashOf(levelOf(minimal(), 1)), "53c6f61fa47f2398");
    EXPECT_EQ(hashOf(levelOf(minimal(), 4'294'967'295)), "13039b930af5bf1c");
    EXPECT_EQ(bareHashOf(office(), 1), "7da9d4f94c2f7f20");
    EXPECT_EQ(bareHashOf(office(), 77), "aac2377d15685eb4");
    EXPECT_EQ(bareHashOf(levelAlone(office(), "grid"), 1), "fffe3b9468a82f47");
    EXPECT_EQ(bareHashOf(levelAlone(office(), "grown"), 1), "0485af8e3b190f96");
    EXPECT_EQ(bareHashOf(levelAlone(office(), "back_entrance"), 1), "4fff9d01b7b79bf1");
    Strings hashes;
    for (const Json& document : methodSamples()) hashes.push_back(bareHashOf(document, 1));
    EXPECT_THAT(hashes, ElementsAre("d40f48610bed9a2e", "9b9cc319f7cd6e4c", "8fe324b835706e49", "0157b692be1fa178",
                                    "e808c4422133acca", "8a30f905a9825c20", "5fd9b61b4d610108", "4f5da23b17c78059",
                                    "b9b2b2332d1dec5c"));
}

TEST(Generate, EnemyRulesAndAnomalyPaintMoveNoRoomOrCorridor) {
    const Json seamless = office({"anomalies.loops=0", "anomalies.stairs=0", "anomalies.portals=0"});
    for (Seed seed = 1; seed <= 20; ++seed) {
        const Level before = levelOf(seamless, seed);
        EXPECT_TRUE(
            sameLayout(levelOf(office(), seed), levelOf(office({"enemies.count=1", "anomalies.painter=noise"}), seed)));
        for (const char* change : {"enemies.count=1", "anomalies.painter=none", "anomalies.time_blobs=5",
                                   R"(anomalies.map=["TTTT", "STST"])"}) {
            const Level after = levelOf(withRules(seamless, {change}), seed);
            EXPECT_TRUE(sameLayout(before, after)) << change;
            EXPECT_NE(hashOf(before), hashOf(after)) << change;
            EXPECT_TRUE(change[0] == 'e' || before.storeys[0].objects == after.storeys[0].objects) << change;
        }
        Json recoloured = seamless;
        recoloured["themes"]["office"]["looks"]["wall"]["space"] = "#123456";
        const Level after = levelOf(recoloured, seed);
        EXPECT_TRUE(sameLayout(before, after) && before.storeys[0].objects == after.storeys[0].objects &&
                    before.storeys[0].markers == after.storeys[0].markers);
    }
}

TEST(Generate, MovingADeskChangesNothingElse) {
    Json plain = minimal();
    // A barricade goes where there is space, so a desk could move one.
    plain["factions"]["staff"]["barricade_chance"] = 0;
    Json moved = plain;
    moved["templates"]["nook"]["objects"][1]["at"] = {2, 5};
    for (Seed seed = 1; seed <= 10; ++seed) {
        Level before = levelOf(plain, seed);
        Level after = levelOf(moved, seed);
        EXPECT_FALSE(before.storeys[0].objects == after.storeys[0].objects);
        for (Level* level : {&before, &after})
            std::erase_if(level->storeys[0].objects, [](const Object& object) { return object.kind == "desk"; });
        EXPECT_TRUE(sameLayout(before, after) && before.storeys[0].objects == after.storeys[0].objects &&
                    markersOf(before, MarkerKind::Enemy) == markersOf(after, MarkerKind::Enemy));
    }
}

TEST(Generate, ACancellationThatComesAfterTheLayoutStopsTheSeams) {
    const Project project = readProject(office());
    Hooks hooks;
    Draft draft{.storeys = {{}}};
    const std::function<void(Stage)> unwatched = [](Stage) {};
    const Attempt attempt{StreamKey(1), 0, unwatched, false, hooks.cancellation};
    const LevelRules& rules = project.levels[0];
    draft.level.size = rules.size;
    const PreparedRules prepared = prepareRules(project, rules);
    ASSERT_TRUE(methodFor(rules.method).layOut(prepared, attempt, draft).and_then([&] {
        return methodFor(rules.method).connect(draft, rules, attempt);
    }));
    for (const bool cancelled : {false, true}) {
        Level level = draft.level;
        if (cancelled) hooks.cancellation.request();
        fitSeams(level, *draft.storeys[0].network, drawRequests(rules, StreamKey(1)), {}, rules, StreamKey(1),
                 hooks.cancellation);
        EXPECT_EQ(level.storeys[0].seams.empty(), cancelled);
    }
}

TEST(Generate, AnObserverSeesEachStageAndMayCancel) {
    const Project project = readProject(minimal());
    std::vector<std::pair<Stage, bool>> seen;
    Hooks hooks;
    hooks.onStage = [&](Stage stage, const Level& level) {
        seen.emplace_back(stage, level.storeys[0].corridors.empty());
    };
    EXPECT_TRUE(generate(project, project.levels[0], 1, hooks).ok());
    EXPECT_THAT(seen, ElementsAre(std::pair{Stage::Outline, true}, std::pair{Stage::Rooms, true},
                                  std::pair{Stage::Corridors, false}, std::pair{Stage::Merging, false},
                                  std::pair{Stage::Anomalies, false}, std::pair{Stage::Population, false}));
    hooks.onStage = [&](Stage, const Level&) { hooks.cancellation.request(); };
    const Outcome cancelled = generate(project, project.levels[0], 1, hooks);
    EXPECT_THAT(textOf(cancelled.problems), HasProblem("cancelled"));
    EXPECT_EQ(cancelled.attempts, 1);
}

TEST(Enemies, MoreOfThemLeaveTheOthersWhereTheyStood) {
    const auto placesOf = [](const std::string& count) {
        std::vector<Point> places;
        for (const Marker& enemy : markersOf(levelOf(office({"enemies.count=" + count})), MarkerKind::Enemy))
            places.push_back(enemy.at.tile);
        return places;
    };
    std::vector<Point> more = placesOf("9");
    ASSERT_EQ(more.size(), 9);
    more.resize(5);
    EXPECT_EQ(placesOf("5"), more);
}

TEST(Enemies, OneWhosePointIsOnADrawerStandsBesideItFacingIt) {
    Json document = minimal({"rooms.drawer.count=0", "enemies.count=4"});
    document["templates"]["nook"]["objects"][2]["at"] = {1, 5};
    const Level level = levelOf(document);
    ASSERT_EQ(markersOf(level, MarkerKind::Enemy).size(), 4);
    for (const Marker& enemy : markersOf(level, MarkerKind::Enemy)) {
        EXPECT_EQ(toText(enemy.properties.at("cover")), "drawer");
        EXPECT_EQ(std::ranges::count(level.storeys[0].objects, Spot{enemy.at.tile + enemy.facing}, &Object::at), 1);
    }
}

TEST(Enemies, TooFewPointsInASeedIsAProblemNotFewerEnemies) {
    Json document = minimal({"rooms.drawer.count=0", "enemies.count=1"});
    document["templates"]["nook"]["objects"][2]["chance"] = 0;
    EXPECT_THAT(textOf(attempt(document).problems), HasSubstr("have 0 enemy points, and the rule asks for at least 1"));
}

TEST(Anomalies, HandPaintLiesOverThePainterFromTheSouthWest) {
    const Level level =
        levelOf(minimal({"anomalies.blob_radius=100", "anomalies.space_blobs=1", R"(anomalies.map=["T", " ."])"}));
    EXPECT_EQ((level.storeys[0].anomalies[{0, 1}]), Anomaly::Time);
    EXPECT_EQ((level.storeys[0].anomalies[{1, 0}]), Anomaly::Plain);
    EXPECT_EQ((level.storeys[0].anomalies[{0, 0}]), Anomaly::Space);
}

TEST(Anomalies, BlobsOfBothKindsFallOnCorridors) {
    for (Seed seed = 1; seed <= 30; ++seed) {
        const Level level = levelOf(minimal(), seed);
        std::set<Anomaly> walked;
        for (const Corridor& corridor : level.storeys[0].corridors)
            walked.insert(level.storeys[0].anomalies[corridor.cell]);
        EXPECT_EQ(walked.size(), 3) << seed;
    }
}

}  // namespace
}  // namespace oddfloor::test
