
#include "core/edit/entries.h"
#include "core/edit/library.h"
#include "core/export/campaign_export.h"
#include "core/metrics/metrics.h"
#include "core/project/project_json.h"
#include "tests/support/fixtures.h"
#include "tests/support/room_graph.h"

namespace oddfloor::test {
namespace {

Strings hashesOf(const GeneratedCampaign& campaign) {
    EXPECT_THAT(campaign.problems, IsEmpty()) << campaign.name;
    Strings hashes;
    for (const CampaignLevel& entry : campaign.levels) hashes.push_back(hashOf(entry.outcome.level));
    return hashes;
}

/// Of the office sample's grown level, over 20 seeds.
double meanOf(const char* metric, const Strings& modifiers) {
    const Project project =
        readProject(withRules(levelAlone(office(), "grown"), {"modifiers=" + Json(modifiers).dump()}));
    const Metrics metrics(project.levels[0]);
    double sum = 0;
    for (Seed seed = 1; seed <= 20; ++seed) {
        const Outcome outcome = generate(project, project.levels[0], seed);
        EXPECT_THAT(outcome.problems, IsEmpty()) << seed;
        sum += metrics.measure(LevelIndex(outcome.level), 1).at(metrics.indexOf(metric).value());
    }
    return sum / 20;
}

LevelRules modified(const Json& modifier, const char* level = "grown") {
    Json document = levelAlone(office(), level);
    document["modifiers"]["tried"] = modifier;
    const Project project = readProject(withRules(document, {R"(modifiers=["tried"])"}));
    EXPECT_THAT(project.problems, IsEmpty());
    return project.levels[0];
}

TEST(Modifiers, EachOfTheSampleShowsInTheMetrics) {
    EXPECT_NEAR(meanOf("rooms", {"more_rooms"}), meanOf("rooms", {}) + 2, 0.3);
    EXPECT_GT(meanOf("enemies", {"more_enemies"}), meanOf("enemies", {}) + 0.5);
    EXPECT_GT(meanOf("space_cover", {"more_space"}), meanOf("space_cover", {}) + 0.05);
    EXPECT_LT(meanOf("time_cover", {"less_time"}), meanOf("time_cover", {}) - 0.05);
    EXPECT_GT(meanOf("space_cover", {"banded"}), 2 * meanOf("time_cover", {"banded"}));
    EXPECT_GT(meanOf("space_cover", {"rift"}), meanOf("time_cover", {"rift"}) + 0.02);
    for (const char* paint : {"banded", "rift"})
        EXPECT_LT(meanOf("space_cover", {paint, "swapped"}), meanOf("time_cover", {paint, "swapped"}));
    EXPECT_EQ(meanOf("objectives", {"founders_story"}), 3);
    EXPECT_EQ(meanOf("rooms.story", {"founders_story"}), 1);
}

TEST(Modifiers, SetThenAddThenMultiplyWithinTheLimits) {
    const LevelRules rules = modified({{"set", {{"collectibles.count", {2, 4}}}},
                                       {"add", {{"collectibles.count", 1}, {"difficulty", 9}, {"wall_height", 0.5}}},
                                       {"multiply", {{"collectibles.count", 1.5}, {"anomalies.space_share", 9}}}});
    EXPECT_TRUE(rules.collectibleCount == (Range{5, 8}));
    EXPECT_EQ(rules.difficulty, 5);
    EXPECT_EQ(rules.wallHeight, 350);
    EXPECT_TRUE(rules.anomalies.spaceShare == kAlways);
    for (const RoomRule& rule : modified({{"add", {{"rooms.*.count", 10}}}}).rooms)
        EXPECT_EQ(rule.count.least > 10, !isUnaskedKind(rule.kind)) << rule.kind;
}

TEST(Modifiers, ThatStackAreRoundedOnceAtTheEnd) {
    Json document = minimal({"enemies.count=3", "size=[40,40]"});
    document["modifiers"] =
        Json::parse(R"({"more": {"multiply": {"enemies.count": 1.15, "wall_height": 1.01}, "add": {"size": 0.25}},
                                            "reset": {"set": {"enemies.count": 2}}})");
    const auto after = [&](const Strings& modifiers) {
        return readProject(withRules(document, {"modifiers=" + Json(modifiers).dump()})).levels[0];
    };
    const LevelRules eightfold = after(Strings(8, "more"));
    EXPECT_TRUE(eightfold.enemyCount == (Range{9, 9}));
    EXPECT_TRUE(eightfold.size == (Size{42, 42}));
    EXPECT_EQ(eightfold.wallHeight, 320);
    EXPECT_TRUE(after({"more", "more", "reset", "more"}).enemyCount == (Range{2, 2}));
}

TEST(Modifiers, AFaultStopsOnlyTheLevelsThatUseIt) {
    Json document = levelAlone(office(), "tutorial");
    document["modifiers"]["typo"] = {{"add", {{"enemies.cuont", 1}}}};
    EXPECT_THAT(textOf(readProject(document).problems), HasSubstr("Did you mean \"enemies.count\"?"));
    EXPECT_TRUE(attempt(document).ok());
    EXPECT_FALSE(attempt(withRules(document, {R"(modifiers=["typo"])"})).ok());
    EXPECT_THAT(textOf(attempt(withRules(document, {R"(modifiers=["more_rooms"])"})).problems),
                HasSubstr("Modifier more_rooms cannot change rooms.office.count. This cannot apply to \"flow\""));
}

TEST(Quests, HaveTheirObjectivesInOrderInTheRoomsThatTheyName) {
    const Json document = withRules(levelAlone(office(), "grown"), {R"(modifiers=["founders_story"])"});
    const Level level = levelOf(document);
    Strings kinds;
    for (const Marker& marker : markersOf(level, MarkerKind::Objective)) {
        kinds.push_back(roomOf(level, marker.room).kind);
        EXPECT_EQ(marker.number(kStepProperty), kinds.size());
        EXPECT_EQ(marker.text("reward"), "master_key");
    }
    EXPECT_THAT(kinds, ElementsAre("drawer", "story", "end"));
    EXPECT_THAT(textOf(attempt(withRules(document, {R"(quests=["first_day"])"})).problems),
                HasSubstr("Step 1 of quest first_day lies in \"map\""));
}

TEST(Campaigns, AreTheSameFromTheSameSeedAndOtherFromAnother) {
    for (const Json& document : {office(), sample("hotel")}) {
        for (const std::string& name : keysAt(document, {"campaigns"})) {
            const Strings hashes = hashesOf(generateCampaign(document, name, 7));
            EXPECT_EQ(std::set(hashes.begin(), hashes.end()).size(), hashes.size()) << name;
            EXPECT_EQ(hashesOf(generateCampaign(document, name, 7)), hashes) << name;
            EXPECT_NE(hashesOf(generateCampaign(document, name, 8)), hashes) << name;
        }
    }
}

TEST(Campaigns, StackModifiersRaiseDifficultyAndCountLaps) {
    const GeneratedCampaign endGame = generateCampaign(office(), "end_game");
    EXPECT_THAT(endGame.levels.at(2).modifiers,
                ElementsAre("more_rooms", "more_rooms", "more_space", "more_rooms", "more_space"));
    EXPECT_TRUE(endGame.levels.back().outcome.level.properties.contains("enemy_speed"));
    for (int difficulty = 1; const CampaignLevel& entry : generateCampaign(office(), "boss_rush").levels)
        EXPECT_EQ(markersOf(entry.outcome.level, MarkerKind::Boss).at(0).number("difficulty"), difficulty++);
    EXPECT_EQ(hashesOf(generateCampaign(sample("hotel"), "laps")).at(2),
              hashOf(levelOf(sample("hotel", {"figure_eight.lap=3"}))));
}

TEST(Campaigns, FollowRenamesAndNameWhatIsMissing) {
    Json document = office();
    const Strings before = hashesOf(generateCampaign(document, "end_game"));
    renameEntry(document, Section::Levels, "grown", "floor");
    renameInLibrary(document, Referent::Modifier, "more_rooms", "overtime");
    EXPECT_EQ(hashesOf(generateCampaign(document, "end_game")), before);
    removeEntry(document, Section::Levels, "floor");
    EXPECT_THAT(textOf(generateCampaign(document, "end_game").problems),
                HasProblem("unknown_name", "campaigns.end_game.stages.0.level"));
    EXPECT_TRUE(attempt(document).ok());
}

TEST(Campaigns, AreExportedWithAnIndexWhateverTheirLevelsAreCalled) {
    Json document = office();
    renameEntry(document, Section::Levels, "grid", "../ä \"b\"");
    const TemporaryFolder folder;
    const GeneratedCampaign played = generateCampaign(document, "challenge");
    const Campaign campaign = *readProject(document).findCampaign("challenge");
    ASSERT_TRUE(exportCampaign(document, campaign, played.seed, folder / "out", {}));
    EXPECT_FALSE(exportCampaign(document, campaign, played.seed, folder / "out", {folder / "out" / kCampaignIndex}));
    EXPECT_THAT(folder.names(), ElementsAre("out"));
    const Json index = Json::parse(textOf(folder / "out" / kCampaignIndex));
    EXPECT_EQ(index["properties"]["loadout"], "stapler");
    Strings hashes;
    for (const Json& level : index["levels"]) {
        hashes.push_back(Json::parse(textOf(folder / "out" / level["manifest"].get<std::string>()))["hash"]);
        EXPECT_THAT(textOf(folder / "out" / level["scene"].get<std::string>()), testing::StartsWith("glTF"));
    }
    EXPECT_EQ(hashes, hashesOf(played));
}

TEST(Modifiers, AMisspeltKindIsReportedAtTheModifier) {
    Json document = office();
    document["modifiers"]["typo"] = {{"add", {{"rooms.ofice.count", 1}}}};
    const Problem problem = attempt(withRules(document, {R"(modifiers=["typo"])"})).firstError();
    EXPECT_THAT(problem.place.path, ElementsAre("modifiers", "typo", "add"));
    EXPECT_THAT(problem.remedy, HasSubstr("Did you mean \"office\"?"));
}

}  // namespace
}  // namespace oddfloor::test
