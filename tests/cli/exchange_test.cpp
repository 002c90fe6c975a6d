
#include "core/edit/stars.h"
#include "tests/cli/cli_fixture.h"

namespace oddfloor::test {
namespace {

TEST_F(Cli, ImportReplacesNothingUnlessForced) {
    ASSERT_TRUE(writeFile(folder / "room.csv", "1;1;2;1\n1;0;0;1\n1;1;1;1\n"));
    Strings command{"import", project, file("room.csv"), "--template", "nook", "--tile", "2=door", "--tile", "0=floor"};
    EXPECT_EQ(run(command), 2);
    EXPECT_THAT(err, HasSubstr("--force"));
    command.emplace_back("--force");
    EXPECT_EQ(run(command), 2);
    EXPECT_THAT(err, HasSubstr("\"1\" (9 cells"));
    EXPECT_EQ(textOf(pathFromUtf8(project)), formatJson(minimal()));
    command.insert(command.end(), {"--tile", "*=wall"});
    EXPECT_EQ(run(command), 0);
    EXPECT_EQ(Json::parse(textOf(pathFromUtf8(project)))["templates"]["nook"].dump(),
              R"({"kind":"office","tiles":["##D#","#..#","####"]})");
}

TEST_F(Cli, AStarIsGeneratedUnderItsOwnRulesIfAskedFor) {
    Json document = minimal();
    const std::string starred = hashOf(levelOf(document, 5));
    writeStar(document, "floor_13", {5, "", starred});
    document = withRules(document, {"wall_height=4"});
    writeProject(formatJson(document));
    expectRefusal({"--seed", "6", "--starred"}, 2, "Seed 6 has no star");
    const Strings command{"generate", project, "--seed", "5", "--starred", "--out", file("a.json")};
    EXPECT_EQ(run(command), 0);
    EXPECT_THAT(out, HasSubstr(starred));
    EXPECT_EQ(err, "");
    document["templates"]["nook"]["height"] = 5;
    writeProject(formatJson(document));
    EXPECT_EQ(run(command), 0);
    EXPECT_THAT(err, HasSubstr("not the level that was starred"));
}

TEST_F(Cli, ATemplateAndAPaintedMapGoOutAndComeBack) {
    EXPECT_EQ(run({"export", project, "--template", "nook", "--out", file("nook.tmj")}), 0);
    EXPECT_EQ(run({"import", project, file("nook.tmj"), "--template", "nook", "--force"}), 0);
    EXPECT_EQ(textOf(pathFromUtf8(project)), formatJson(minimal()));

    EXPECT_EQ(run({"export", project, "--template", "lift", "--out", file("nook.tmj")}), 2);

    EXPECT_EQ(run({"generate", project, "--out", file("map.png")}), 0);
    EXPECT_EQ(run({"import", project, file("map.png"), "--anomaly-map", "floor_13"}), 0);
    EXPECT_EQ(run({"import", project, file("map.png"), "--anomaly-map", "floor_13"}), 2);
    EXPECT_EQ(run({"export", project, "--anomaly-map", "floor_13", "--out", file("paint.png")}), 0);
    EXPECT_TRUE(textOf(folder / "paint.png") == textOf(folder / "map.png"));
    EXPECT_EQ(run({"import", project, file("map.png")}), 2);
}

TEST_F(Cli, AnImportSaysWhichLevelsItStops) {
    ASSERT_TRUE(writeFile(folder / "room.csv", "#,D,#\n#,.,#\n#,#,#\n"));
    writeProject(formatJson(minimal({"rooms.office.doors=2"})));
    EXPECT_EQ(run({"import", project, file("room.csv"), "--template", "nook", "--force"}), 0);
    EXPECT_THAT(err, HasSubstr("levels.floor_13"));
}

TEST_F(Cli, AKitIsChosenByName) {
    expectRefusal({"--kit", "art"}, 2, "There is no kit \"art\"");
    EXPECT_EQ(run({"generate", toUtf8(sourcePath("tests/data/engines.oddfloor")), "--kit", "art", "--out",
                   file("a.oddlevel")}),
              0);
    EXPECT_TRUE(textOf(folder / "a.oddlevel").find("/Game/Kit/SM_Wall") != std::string::npos);
}

TEST_F(Cli, ScriptsAndStarterPiecesThatWereEditedAreNotOverwrittenUnasked) {
    EXPECT_EQ(run({"engine-script", "Unity", "--out", file("game")}), 0);
    EXPECT_EQ(textOf(folder / "game/Editor/OddlevelImporter.cs"),
              textOf(sourcePath("resources/engines/unity/Editor/OddlevelImporter.cs")));
    EXPECT_EQ(run({"starter-kit", project, "--out", file("game")}), 0);
    EXPECT_EQ(run({"starter-kit", project, "--out", file("game")}), 0);
    ASSERT_TRUE(writeFile(folder / "game/wall.glb", "art"));
    std::filesystem::remove(folder / "game/floor.glb");
    EXPECT_EQ(run({"starter-kit", project, "--out", file("game")}), 0);
    EXPECT_THAT(err, HasSubstr("other versions of wall.glb, which stay"));
    EXPECT_TRUE(std::filesystem::exists(folder / "game/floor.glb"));
    EXPECT_EQ(textOf(folder / "game/wall.glb"), "art");
    ASSERT_TRUE(writeFile(folder / "game/pieces.csv", "name,file,depth,width,height,pivot,artist\n"));
    EXPECT_EQ(run({"starter-kit", project, "--out", file("game")}), 0);
    EXPECT_THAT(textOf(folder / "game/pieces.csv"), testing::EndsWith("artist\n"));
    EXPECT_EQ(run({"engine-script", "quake", "--out", file("game")}), 2);
}

}  // namespace

}  // namespace oddfloor::test
