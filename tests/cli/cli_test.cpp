#include "app/cli/cli.h"

#include "core/base/files.h"
#include "core/edit/kept/keep.h"
#include "core/level/level_json.h"
#include "core/project/project_json.h"
#include "tests/cli/cli_fixture.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

TEST_F(Cli, NewReplacesNothingUnlessForced) {
    EXPECT_EQ(run({"new", project}), 2);
    EXPECT_THAT(err, HasSubstr("--force"));
    EXPECT_EQ(run({"new", project, "--force", "--sample", "castle"}), 2);
    EXPECT_EQ(textOf(pathFromUtf8(project)), formatJson(minimal()));
    EXPECT_EQ(run({"new", project, "--force"}), 0);
    EXPECT_EQ(run({"levels", project}), 0);
    EXPECT_THAT(out, testing::StartsWith("showcase\nsmall_floor\n"));
    EXPECT_EQ(run({"check", project}), 0);
    EXPECT_EQ(err, "");
}

TEST_F(Cli, GenerateWritesEachFormatFromTheSeedAndRulesGiven) {
    EXPECT_EQ(run({"generate", "--set", "size=[40,36]", project, "--seed", "7", "--set", "rooms.drawer.count=3",
                   "--out", file("a.GLB"), file("a.svg"), "--out", file("a.oddlevel")}),
              0)
        << err;
    const std::string hash = hashOf(levelOf(minimal({"size=[40,36]", "rooms.drawer.count=3"}), 7));
    EXPECT_THAT(out, HasSubstr(hash));
    EXPECT_EQ(Json::parse(textOf(folder / "a.oddlevel"))["hash"], hash);
    EXPECT_THAT(textOf(folder / "a.GLB"), testing::StartsWith("glTF"));
    EXPECT_THAT(textOf(folder / "a.svg"), HasSubstr("floor_13, seed 7"));
    EXPECT_EQ(textOf(pathFromUtf8(project)), formatJson(minimal()));
}

TEST_F(Cli, CampaignWritesAllOfItsLevelsOrNone) {
    Json document = office();
    document["campaigns"]["broken"] = {
        {"stages", {{{"level", "tutorial"}}, {{"level", "flow"}, {"modifiers", {"more_rooms"}}}}}};
    writeProject(formatJson(document));
    EXPECT_EQ(run({"campaign", project, "storey", "--out", file("out")}), 2);
    EXPECT_THAT(err, HasSubstr("The campaigns are: story, "));
    EXPECT_EQ(run({"campaign", project, "challenge", "--seed", "1", "--out", file("out")}), 2);
    EXPECT_EQ(run({"campaign", project, "broken", "--out", file("out")}), 1);
    EXPECT_THAT(err, HasSubstr("In level 2 of campaign broken"));
    EXPECT_EQ(run({"check", project}), 1);
    EXPECT_THAT(folder.names(), ElementsAre("project.oddfloor"));
    EXPECT_EQ(run({"campaign", project, "boss_rush", "--seed", "5", "--out", file("out")}), 0);
    EXPECT_EQ(Json::parse(textOf(folder / "out" / "campaign.json"))["levels"].size(), 5);
}

TEST_F(Cli, SetTakesANameInAnyLetterCase) {
    EXPECT_EQ(run({"generate", project, "--set", R"(rooms.office.require=["NOOK"])", "--out", file("a.svg")}), 0)
        << err;
}

TEST_F(Cli, MergeChangesTheProjectOnlyIfNothingConflicts) {
    ASSERT_TRUE(writeFolder(folder / "", {{"ours", formatJson(minimal({"seed=5"}))},
                                          {"theirs", formatJson(minimal({"size=[40,40]"}))},
                                          {"rival", formatJson(minimal({"seed=6"}))}}));
    EXPECT_EQ(run({"merge", file("ours"), project, file("theirs")}), 0);
    EXPECT_EQ(run({"merge", file("ours"), project, file("rival")}), 1);
    EXPECT_THAT(err, HasSubstr("levels.floor_13.seed: Both versions"));
    EXPECT_EQ(textOf(folder / "ours"), formatJson(minimal({"seed=5", "size=[40,40]"})));
}

TEST_F(Cli, BadUsageIsStatus2) {
    expectRefusal({"--seed", "-1"}, 2, "is not a seed");
    expectRefusal({"--seed", "4294967296"}, 2, "is not a seed");
    expectRefusal({"--level", "floor13"}, 2, "Did you mean \"floor_13\"?");
    expectRefusal({"--set", "sise=[9,9]"}, 2, "Did you mean \"size\"?");
    expectRefusal({"--out", file("a.fbx")}, 2, ".glb");
    expectRefusal({"--out", file("missing/a.json")}, 2, "Cannot write");
    expectRefusal({"--out", project}, 2, "the project itself");
    expectRefusal({"--colour"}, 2, "--colour");
    EXPECT_EQ(run({}), 2);
    EXPECT_EQ(run({"check", file("missing.oddfloor")}), 2);
    EXPECT_EQ(run({"--help"}), 0);
}

TEST_F(Cli, BadProjectsGetAPlaceARemedyAndTheirStatus) {
    expectRefusal({"--set", "rooms.drawer.count=40"}, 1, "or lower rooms.drawer.count");

    Json document = minimal();
    document["templates"]["nook"]["tiles"][0] = "O# #O";
    writeProject(formatJson(document));
    expectRefusal({}, 1, "templates.nook, tile [2, 5]: There is a gap");
    EXPECT_EQ(run({"check", project}), 1);
    EXPECT_THAT(out, HasSubstr("1 error,"));

    document = minimal();
    document["levels"]["floor_13"]["enemys"] = 3;
    writeProject(formatJson(document));
    expectRefusal({}, 1, "levels.floor_13.enemys: The key \"enemys\" is unknown. Did you mean \"enemies\"?");

    writeProject("{\n  \"format\": oops\n}");
    expectRefusal({}, 2, "line 2, column 13");
}

TEST_F(Cli, AKeptLevelThatFailsItsChecksIsExportedOnlyWhenForced) {
    Json document = minimal();
    KeptLevel kept = keep(readProject(document), attempt(document));
    kept.level.storeys[0].corridors.pop_back();
    document["levels"]["floor_13"]["kept"] = toJson(kept);
    writeProject(formatJson(document));
    expectRefusal({}, 1, "Pass --force");
    expectRefusal({"--seed", "4", "--force"}, 2, "This level is kept");
    EXPECT_EQ(run({"generate", project, "--force", "--out", file("a.glb"), file("a.json"), file("a.svg")}), 0);
    EXPECT_THAT(err, HasSubstr("error"));
    EXPECT_EQ(Json::parse(textOf(folder / "a.json"))["hash"], hashOf(kept.level));
}

TEST_F(Cli, AMistakeInAnotherLevelIsMentionedAndStopsNothing) {
    Json document = minimal();
    document["levels"]["draft"]["sise"] = 3;
    writeProject(formatJson(document));
    EXPECT_EQ(run({"generate", project, "--out", file("a.svg")}), 0);
    EXPECT_THAT(err, HasSubstr("warning: levels.draft.sise"));
}

TEST_F(Cli, SweepWritesARowASeed) {
    EXPECT_EQ(run({"sweep", project, "--seeds", "3..4", "--csv", "-"}), 0);
    const auto rowOf = [](Seed seed) {
        const Level level = levelOf(minimal(), seed);
        return std::to_string(seed) + ",ok," + hashOf(level) + ',' + std::to_string(level.storeys[0].rooms.size()) +
               ",[0-9.,]*\n";
    };
    EXPECT_THAT(out, testing::MatchesRegex("seed,status,hash,rooms,[a-z_.,]*\n" + rowOf(3) + rowOf(4)));
    EXPECT_EQ(err, "floor_13: 2 seeds, 2 ok, 0 failed\n");
    EXPECT_EQ(run({"sweep", project, "--seeds", "9..3"}), 2);
}

TEST_F(Cli, SweepReportsSeedsThatFail) {
    EXPECT_EQ(run({"sweep", project, "--seeds", "1..2", "--set", "size=[12,12]", "--set", "rooms.office.count=0",
                   "--csv", file("a.csv")}),
              1);
    EXPECT_THAT(textOf(folder / "a.csv"), testing::ContainsRegex("\n1,failed,,+\"The 12 x 12 matrix.*\n2,failed,,"));
    EXPECT_THAT(err, HasSubstr("2 seeds (1, 2): error: levels.floor_13.rooms.drawer.count"));
}

TEST_F(Cli, SweepKeepsTheSeedsThatMatchAndPointsAtAMistake) {
    EXPECT_EQ(run({"sweep", project, "--seeds", "1..9", "--where", "seed > 7 and rooms > 0", "--csv", file("a.csv")}),
              0);
    EXPECT_EQ(out, "floor_13: 9 seeds, 9 ok, 0 failed\nmatching: 2 (8, 9)\n");
    const std::string csv = textOf(folder / "a.csv");
    EXPECT_THAT(csv, testing::MatchesRegex("seed,[^\n]*\n8,ok,[^\n]*\n9,ok,[^\n]*\n"));
    EXPECT_EQ(run({"sweep", project, "--seeds", "1..9", "--where", "seed > 7 and roms > 0", "--csv", file("a.csv")}),
              2);
    EXPECT_THAT(err, HasSubstr("roms > 0\n             ^\nerror: column 14: There is no metric \"roms\""));
    EXPECT_EQ(textOf(folder / "a.csv"), csv);
}

}  // namespace
}  // namespace oddfloor::test
