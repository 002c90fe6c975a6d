
#include "core/export/batch.h"

#include "core/base/text.h"
#include "core/edit/stars.h"
#include "core/export/bundles.h"
#include "core/project/project_json.h"
#include "tests/support/fixtures.h"
#include "tests/support/navmesh.h"

namespace oddfloor::test {
namespace {

std::string hashIn(const std::filesystem::path& manifest) {
    return Json::parse(textOf(manifest))["hash"];
}

TEST(Batch, ARangeGivesAFileASeedAndCanBeStopped) {
    const TemporaryFolder folder;
    const Cancellation stop;
    const BatchReport report = exportBatch(
        minimal(), "floor_13", {folder / "a.Operator.svg", "", WhichSeeds::Range, {9, 20}}, stop, [&](int done) {
            if (done == 2) stop.request();
        });
    EXPECT_EQ(report.written, 2);
    EXPECT_THAT(folder.names(), ElementsAre("a_10.Operator.svg", "a_9.Operator.svg"));
    EXPECT_THAT(
        textOf(exportBatch(minimal(), "floor_13", {folder / "a.glb", "", WhichSeeds::Range, {0, UINT32_MAX}}).problems),
        HasSubstr("1 to 10000"));
}

TEST(Batch, AStarIsExportedAsItWasStarred) {
    const TemporaryFolder folder;
    Json document = minimal();
    const std::string starred = hashOf(levelOf(document, 5));
    writeStar(document, "floor_13", {5, "", starred});
    document = withRules(document, {"rooms.office.count=9"});
    const ExportRequest request{folder / "a.json", "", WhichSeeds::Starred};
    const BatchReport report = exportBatch(document, "floor_13", request);
    EXPECT_THAT(report.problems, IsEmpty());
    EXPECT_EQ(report.underOlderRules, 1);
    EXPECT_EQ(hashIn(folder / "a_5.json"), starred);

    document["templates"]["nook"].erase("objects");
    EXPECT_THAT(textOf(exportBatch(document, "floor_13", request).problems),
                HasSubstr("Seed 5: It is not the level that was starred"));
}

TEST(StarterKit, ListsEachFileWithItsSizeAndHasItsPivotAtTheOrigin) {
    Json document = minimal();
    document["templates"]["=../con"] = document["templates"]["nook"];
    std::map<std::string, std::string> files;
    for (const OutputFile& file : starterKit(readProject(document))) files[toUtf8(file.path)] = file.bytes;
    EXPECT_EQ(split(files["pieces.csv"], '\n').size(), files.size() + 1);
    EXPECT_THAT(files["pieces.csv"], AllOf(HasSubstr("\nwall_h80,wall_h80.glb,0.1,1,0.8,"),
                                           HasSubstr("\n'=../con,templates/=___con.glb,8,7,3,")));
    for (const glm::vec3 corner : importGlb(files.at("wall.glb")).corners)
        EXPECT_TRUE(corner.x == 0 && (corner.y == 0 || corner.y == 3) && std::abs(corner.z) == 0.5F);
}

TEST(FileNames, AreOnesThatEverySystemTakes) {
    EXPECT_EQ(fileNameOf("a/b\\c:<d>.\"я\""), "a_b_c__d___я_");
    EXPECT_EQ(fileNameOf("Aux"), "Aux_");
    const std::string longName = joined(Strings(200, "я"), "");
    EXPECT_LT(fileNameOf(longName).size(), 200);
    EXPECT_NE(fileNameOf(longName + '1'), fileNameOf(longName + '2'));
}

TEST(Batch, AConfirmationCoversNoFileThatAppearsAfterIt) {
    const TemporaryFolder folder;
    ASSERT_TRUE(writeFile(folder / "a_1.svg", "confirmed"));
    const ExportRequest request{folder / "a.svg", "",    WhichSeeds::Range,
                                {1, 2},           false, {.confirmed = {folder / "a_1.svg"}}};
    const BatchReport report = exportBatch(minimal(), "floor_13", request, {},
                                           [&](int) { ASSERT_TRUE(writeFile(folder / "a_2.svg", "mine")); });

    EXPECT_EQ(report.written, 1);
    EXPECT_THAT(textOf(report.problems), HasProblem("replaces_work"));
    EXPECT_EQ(textOf(folder / "a_2.svg"), "mine");
}

}  // namespace

}  // namespace oddfloor::test
