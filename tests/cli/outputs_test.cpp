#include <fmt/format.h>
#include <future>

#include "core/base/codecs/png.h"
#include "core/project/project_file.h"
#include "tests/cli/cli_fixture.h"

namespace oddfloor::test {
namespace {

class Outputs : public Cli {
protected:
    void SetUp() override {
        Json document = minimal();
        document["campaigns"]["all"]["stages"] = Json::parse(R"([{"level": "floor_13"}])");
        writeProject(formatJson(document));
    }

    Strings generateTo(const std::string& name) const { return {"generate", project, "--out", file(name)}; }
    Strings sweepTo(const std::string& name) const {
        return {"sweep", project, "--seeds", "1..2", "--csv", file(name)};
    }
    Strings campaign() const { return {"campaign", project, "all", "--out", file("")}; }

    void expectOnlyForceReplaces(const std::string& name, const std::string& bytes, Strings command) {
        ASSERT_TRUE(writeFile(folder / name, bytes));
        const Strings before = folder.names();
        EXPECT_EQ(run(command), 2) << name;
        EXPECT_THAT(err, AllOf(HasSubstr(name), HasSubstr("--force")));
        EXPECT_TRUE(textOf(folder / name) == bytes) << name;
        EXPECT_EQ(folder.names(), before);
        command.emplace_back("--force");
        EXPECT_EQ(run(command), 0) << err;
        EXPECT_FALSE(textOf(folder / name) == bytes) << name;
    }

    const Strings everyFormat{"a.glb", "a.tscn", "a.json", "a.oddlevel", "a.tmj", "a.svg", "a.operator.svg", "a.png"};
};

TEST_F(Outputs, NeverReplaceAnotherProgramsFileUnlessForced) {
    for (const std::string& name : everyFormat) expectOnlyForceReplaces(name, "{\"mine\": 1}", generateTo(name));
    expectOnlyForceReplaces("main.tscn", "[gd_scene format=4]\n\n[node name=\"Main\"]\n", generateTo("main.tscn"));
    expectOnlyForceReplaces("b.tiles.png", toPng(Picture(Size{32, 32})), generateTo("b.tmj"));
    expectOnlyForceReplaces("other.oddfloor", formatJson(minimal()), sweepTo("other.oddfloor"));
    expectOnlyForceReplaces("campaign.json", "{}", campaign());
    expectOnlyForceReplaces("01_floor_13.glb", "glTF, but by an artist", campaign());
}

TEST_F(Outputs, NeverReplaceAnExportThatWasEdited) {
    for (const std::string name : {"a.tscn", "a.svg", "a.tmj", "a.png", "a.json"}) ASSERT_EQ(run(generateTo(name)), 0);
    ASSERT_EQ(run(sweepTo("a.csv")), 0);
    Picture map = parsePng(textOf(folder / "a.png")).value();
    map[{0, 0}] = {Colour::fromHex(0xff0000), 255};
    std::string plan = textOf(folder / "a.svg");
    std::string rows = textOf(folder / "a.csv");
    expectOnlyForceReplaces("a.png", toPng(map), generateTo("a.png"));
    expectOnlyForceReplaces("a.tscn", textOf(folder / "a.tscn") + "\n[node name=\"Mine\" parent=\".\"]\n",
                            generateTo("a.tscn"));
    expectOnlyForceReplaces("a.svg", plan.insert(plan.find("seed"), "my "), generateTo("a.svg"));
    expectOnlyForceReplaces("a.tmj", Json::parse(textOf(folder / "a.tmj")).dump(1), generateTo("a.tmj"));
    for (const std::string name : {"a.tmj", "a.json"}) {
        std::string text = textOf(folder / name);
        expectOnlyForceReplaces(name, text.insert(text.rfind("start"), "my_"), generateTo(name));
    }
    expectOnlyForceReplaces("a.csv", rows.substr(0, rows.size() - 1) + "too dark\n", sweepTo("a.csv"));
    expectOnlyForceReplaces("a.csv", rows.insert(rows.find('\n'), ",notes"), sweepTo("a.csv"));
}

TEST_F(Outputs, ReplaceEmptyFilesAndEarlierExports) {
    for (const std::string& name : everyFormat) {
        ASSERT_TRUE(writeFile(folder / name, ""));
        for (const char* seed : {"1", "2"})
            EXPECT_EQ(run({"generate", project, "--seed", seed, "--out", file(name)}), 0) << err;
    }
    ASSERT_EQ(run({"export", project, "--anomaly-map", "floor_13", "--out", file("paint.png")}), 0);
    for (const Strings& command : {generateTo("paint.png"), sweepTo("a.csv"), sweepTo("a.csv"), campaign(), campaign()})
        EXPECT_EQ(run(command), 0) << err;
}

TEST_F(Outputs, ReplaceExportsWithNoChecksumOrWithOtherLineEnds) {
    for (const std::string name : {"a.tscn", "a.svg", "a.operator.svg", "a.json", "a.tmj"}) {
        ASSERT_EQ(run(generateTo(name)), 0);
        Strings lines = split(textOf(folder / name), '\n');
        ASSERT_TRUE(writeFile(folder / name, joined(lines, "\r\n")));
        EXPECT_EQ(run(generateTo(name)), 0) << err;
        lines.erase(lines.begin() + 1);
        // As version 0.1.0 spaced it.
        if (name == "a.json") lines[1] = R"(  "format": "oddfloor-level",)";
        ASSERT_TRUE(writeFile(folder / name, joined(lines, "\n")));
        EXPECT_EQ(run(generateTo(name)), 0) << err;
    }
}

TEST_F(Outputs, NeverReplaceEachOtherOrTheProjectEvenIfForced) {
    EXPECT_EQ(run({"generate", project, "--force", "--out", file("t.tmj"), "--out", file("./t.tiles.png")}), 2);
    EXPECT_EQ(run({"sweep", project, "--force", "--seeds", "1", "--csv", project}), 2);
    EXPECT_THAT(folder.names(), ElementsAre("project.oddfloor"));
}

TEST_F(Outputs, ThatCannotBeWrittenAreFoundBeforeTheWork) {
    EXPECT_EQ(run(sweepTo("missing/a.csv")), 2);
    EXPECT_EQ(out, "");
    writeProject(formatJson(minimal({"locks.count=40"})));
    EXPECT_EQ(run(generateTo("missing/a.glb")), 2);
    EXPECT_THAT(err, Not(HasSubstr("locks")));
}

TEST_F(Outputs, ACampaignThatFailsLeavesNoFolder) {
    Json document = withRules(loadProject(pathFromUtf8(project)).value(), {"locks.count=40"});
    writeProject(formatJson(document));
    EXPECT_EQ(run({"campaign", project, "all", "--out", file("new/deep")}), 1);
    EXPECT_THAT(folder.names(), ElementsAre("project.oddfloor"));
}

TEST_F(Outputs, ImportsIntoOneProjectAtOnceAllLand) {
    ASSERT_TRUE(writeFile(folder / "room.txt", "#DD#\n#..#\n####\n"));
    std::vector<std::future<int>> imports(8);
    for (int number = 0; std::future<int> & import : imports)
        import = std::async(std::launch::async, [this, name = fmt::format("t{}", ++number)] {
            std::ostringstream unread;
            return cli::run({"import", project, file("room.txt"), "--template", name}, {unread, unread});
        });
    for (std::future<int>& import : imports) EXPECT_EQ(import.get(), 0);
    EXPECT_EQ(loadProject(pathFromUtf8(project))->at("templates").size(), minimal()["templates"].size() + 8);
    EXPECT_THAT(folder.names(), ElementsAre("project.oddfloor", "room.txt"));
}  // namespace

}  // namespace
}  // namespace oddfloor::test
