#include <fmt/format.h>

#include "core/base/fixes.h"
#include "core/edit/painting.h"
#include "core/edit/pins.h"
#include "core/generate/fallback.h"
#include "core/generate/seed_checks.h"
#include "core/level/seams.h"
#include "core/nav/route.h"
#include "core/project/project_json.h"
#include "core/sweep/project_check.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_rules.h"

namespace oddfloor::test {
namespace {

int askedFor(const char* variable, int usual) {
    const char* asked = std::getenv(variable);
    return asked ? std::stoi(asked) : usual;
}

enum class Verdict : uint8_t { Refused, TooTight, LacksPaint, Sound };

/// Fails the test if a seed fails under rules of which nothing was said beforehand.
Verdict judge(const Json& document, Seed firstSeed, int seeds) {
    const Project project = readProject(document);
    const PreparedRules prepared = prepareRules(project, project.levels.front());
    if (hasErrors(prepared.problems)) return Verdict::Refused;
    const Problems forecast = checkOtherSeeds(prepared);
    if (!fallbackOf(prepared, {})->passSeed) {
        EXPECT_GT(forecast.at(0).place.path.size(), 2) << "names no rule: " << textOf(forecast);
        return Verdict::TooTight;
    }
    const auto asksForPainter = [](const Problem& problem) { return problem.place.path.back() == "painter"; };
    if (std::ranges::any_of(forecast, asksForPainter)) return Verdict::LacksPaint;
    for (Seed seed = firstSeed; seed < firstSeed + seeds; ++seed) {
        const Outcome outcome = generate(prepared, seed);
        EXPECT_TRUE(outcome.ok()) << "seed " << seed << ": " << textOf(outcome.problems);
    }
    return Verdict::Sound;
}

// ODDFLOOR_RULE_SETS and ODDFLOOR_SEEDS ask for a longer run.
TEST(EverySeed, RandomRulesOfEveryMethodAreRefusedOrSoundOnAll) {
    std::vector<Json> samples = everyMethod();
    samples.push_back(levelAlone(office(), "back_entrance"));
    std::map<Verdict, int> counts;
    std::set<std::string> soundMethods;
    const int sets = askedFor("ODDFLOOR_RULE_SETS", 120);
    // Most random rules are refused, so it goes on until each method has had some that are not.
    for (int set = 0; set < sets || (soundMethods.size() < kNames<Method>.size() && set < 5 * sets); ++set) {
        Random random(StreamKey(1) / set);
        const Json document = withRandomRules(samples[set % samples.size()], random);
        Json rules = document["levels"].front();
        for (const char* drawn : {"graph", "boxes"}) rules.erase(drawn);
        SCOPED_TRACE(fmt::format("set {}: {}", set, rules.dump()));
        const Verdict verdict = judge(document, 1000 * set, askedFor("ODDFLOOR_SEEDS", 5));
        ++counts[verdict];
        if (verdict == Verdict::Sound) soundMethods.insert(rules["method"]);
    }
    EXPECT_EQ(soundMethods.size(), kNames<Method>.size());
    fmt::print("{} refused, {} too tight, {} short of paint, {} sound\n", counts[Verdict::Refused],
               counts[Verdict::TooTight], counts[Verdict::LacksPaint], counts[Verdict::Sound]);
}

/// Fails the test unless all are sound and differ. Returns those that took more than one attempt.
std::vector<Seed> retriedSeeds(const Json& document, Seed last) {
    const Project project = readProject(document);
    const PreparedRules prepared = prepareRules(project, project.levels.front());
    std::vector<Seed> retried;
    std::set<std::string> hashes;
    for (Seed seed = 1; seed <= last; ++seed) {
        const Outcome outcome = generate(prepared, seed);
        EXPECT_THAT(outcome.problems, IsEmpty()) << "seed " << seed;
        EXPECT_EQ(outcome.level.seed, seed);
        EXPECT_TRUE(hashes.insert(hashOf(outcome.level)).second) << "seed " << seed;
        if (outcome.attempts > 1) retried.push_back(seed);
    }
    return retried;
}

Json officesAlone(const Strings& overrides) {
    Json document = minimal(overrides);
    document["levels"]["floor_13"]["rooms"].erase("drawer");
    return document;
}

/// Its least count of enemies is more than most layouts have points for.
Json shortOfEnemyPoints() {
    return officesAlone({"rooms.office.count=[1,6]", "enemies.count=5"});
}

TEST(EverySeed, ALaterStageThatFailsHasTheLevelLaidOutAgain) {
    for (const Json& document : {
             withRules(levelAlone(office(), "small_floor"), {"anomalies.painter=blobs", "anomalies.loops=1",
                                                             "anomalies.stairs=1", "anomalies.placement=on_route"}),
             sample("realm", {"growth.branching=0", "rooms.shrine.count=4"}),
             sample("heist", {"size=[14,14]", "stealth.trap_spots=30"}),
             officesAlone({"rooms.office.count=[1,4]", "enemies.count=0", "locks.count=4"}),
             shortOfEnemyPoints(),
         })
        EXPECT_THAT(retriedSeeds(document, 40), Not(IsEmpty())) << document["levels"].front().dump();
}

TEST(EverySeed, BoxesThatCannotMoveAreFurnishedAgain) {
    Json document = sample("halls");
    for (Json& block : document["templates"])
        block["objects"].push_back({{"kind", "enemy"}, {"at", block["objects"][0]["at"]}, {"chance", 0.5}});

    EXPECT_THAT(retriedSeeds(withRules(document, {"enemies.count=22"}), 20), Not(IsEmpty()));
}

TEST(EverySeed, ALevelThatWasLaidOutAgainCanBePinned) {
    const Json document = shortOfEnemyPoints();
    for (const Seed seed : retriedSeeds(document, 8)) {
        const Outcome before = attempt(document, seed);
        Json pinned = document;
        writePin(pinned, "floor_13", before.pins.back());
        EXPECT_EQ(hashOf(levelOf(pinned, seed)), hashOf(before.level)) << seed;
    }
}

TEST(EverySeed, RulesThatNoLayoutMeetsNameTheRuleToRelax) {
    const Outcome outcome = attempt(minimal({"locks.count=40"}));
    EXPECT_EQ(outcome.firstError().place.path, below(levelPath("floor_13"), "locks.count"));
    EXPECT_EQ(outcome.attempts, 1);
}

TEST(EverySeed, ALuckySeedKeepsItsLevelAndTheCheckWarnsOfTheOthers) {
    // Only a seed that draws the most offices, and the same template for nearly all, has the enemy points.
    Json document = officesAlone({"size=[40,40]", "rooms.office.count=12", "enemies.count=12"});
    document["templates"]["bare"] = document["templates"]["nook"];
    document["templates"]["bare"].erase("objects");
    const Project tight = readProject(document);
    const PreparedRules prepared = prepareRules(tight, tight.levels.front());
    Seed lucky = 0;
    while (!generate(prepared, ++lucky).ok()) ASSERT_LT(lucky, 100'000U);

    const Problems problems = checkProject(readProject(withRules(document, {fmt::format("seed={}", lucky)})));
    ASSERT_EQ(problems.size(), 1);
    EXPECT_EQ(problems[0].severity, Severity::Warning);
    EXPECT_EQ(problems[0].place.path, below(levelPath("floor_13"), "enemies.count"));
}

TEST(EverySeed, OneThatRunsOutOfLayoutsTakesTheFallbackWhichTheCheckForetellsAndAPinKeeps) {
    // Each further office about halves the layouts that have enough enemy points.
    for (int offices = 6; offices < 14; ++offices) {
        Json document = officesAlone(
            {"size=[36,36]", fmt::format("rooms.office.count={}", offices), fmt::format("enemies.count={}", offices)});
        document["templates"]["bare"] = document["templates"]["nook"];
        document["templates"]["bare"].erase("objects");
        const Project project = readProject(document);
        const PreparedRules prepared = prepareRules(project, project.levels.front());
        if (offices < 9 || !fallbackOf(prepared, {})->passSeed) continue;
        for (Seed seed = 1; seed <= 30; ++seed) {
            const Outcome outcome = generate(prepared, seed, {.wantsPins = true});
            ASSERT_TRUE(outcome.ok());
            if (!outcome.isFallback) continue;
            EXPECT_THAT(checkOtherSeeds(prepared), Not(IsEmpty()));
            writePin(document, "floor_13", outcome.pins.back());
            EXPECT_EQ(hashOf(levelOf(document, seed)), hashOf(outcome.level));
            return;
        }
    }
    ADD_FAILURE() << "no seed took the fallback";
}

TEST(EverySeed, TooLittleHandPaintMovesNoRoomAndTheCheckOffersAPainter) {
    Json document = minimal({"anomalies.painter=none", "anomalies.loops=1", "anomalies.portals=1"});
    const Outcome bare = attempt(document);
    EXPECT_TRUE(bare.whole && bare.lacksPaint);
    EXPECT_TRUE(bare.level.storeys[0].rooms == levelOf(minimal()).storeys[0].rooms);
    EXPECT_EQ(bare.firstError().fixes.at(0).path.back(), "painter");

    for (const Seam& seam : bare.wouldFit) paintAnomalyMap(document, "floor_13", 0, cellsOf(seam), Paint::Space);
    EXPECT_TRUE(levelOf(document).storeys[0].rooms == bare.level.storeys[0].rooms);
    const Problems problems = checkProject(readProject(document));
    ASSERT_EQ(problems.size(), 1);
    EXPECT_EQ(problems[0].severity, Severity::Warning);

    applyFix(document, problems[0].fixes.at(0));
    EXPECT_THAT(checkProject(readProject(document)), IsEmpty());
    retriedSeeds(document, 20);
}

TEST(EverySeed, TheExitOfHallwaysIsFarFromTheStartHoweverManyDoorsThereAre) {
    for (const char* doors : {"hallways.second_doors=0.7", "hallways.second_doors=1"}) {
        const Project project = readProject(sample("heist", {doors, "stealth.on=false"}));
        const PreparedRules prepared = prepareRules(project, project.levels.front());
        for (Seed seed = 1; seed <= 150; ++seed) {
            const Level level = generate(prepared, seed).level;
            EXPECT_GT(std::ssize(shortestRoute(LevelMap(level))) - 1, 25) << doors << ", seed " << seed;
        }
    }
}

}  // namespace
}  // namespace oddfloor::test
