
#include "core/base/fixes.h"

#include "core/edit/template_copy.h"
#include "core/project/project_json.h"
#include "core/sweep/project_check.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

/// Takes the first fix of the first problem, which must leave none.
Json fixed(Json document) {
    const Problems problems = checkProject(readProject(document));
    applyFix(document, problems.at(0).fixes.at(0));
    EXPECT_EQ(textOf(checkProject(readProject(document))), "") << toText(problems.at(0));
    return document;
}

TEST(Fixes, PutRightWhatWasMistyped) {
    Json document = minimal();
    renameKey(document["levels"]["floor_13"], "enemies", "enemys");
    EXPECT_EQ(fixed(document), minimal());
    document = minimal();
    renameKey(document["levels"]["floor_13"]["rooms"], "office", "ofice");
    EXPECT_EQ(fixed(document), minimal());
    EXPECT_EQ(fixed(minimalWith("levels.floor_13.method", R"("matirx")")), minimal());
    EXPECT_EQ(fixed(minimalWith("levels.floor_13.seed", R"("1")")), minimal());
    EXPECT_EQ(fixed(minimalWith("levels.floor_13.enemies.count", "[4, 2]")), minimal());
    EXPECT_EQ(fixed(minimalWith("levels.floor_13.zzz", "1")), minimal());
    EXPECT_EQ(fixed(minimalWith("templates.nook.objects.1.kind", R"("dsek")")), minimal());
    EXPECT_EQ(fixed(minimalWith("templates.nook.weight", "-1")), minimal());
}

TEST(Fixes, LoseNoObjectButOneOfAnUnknownKind) {
    Json document = minimal();
    Json& nook = document["templates"]["nook"];
    renameKey(nook, "objects", "objets");
    const Json last = nook["objets"].back();
    nook["objets"].erase(nook["objets"].size() - 1);
    nook["objects"] = Json::array({last});
    EXPECT_EQ(fixed(document), minimal());

    document = minimal();
    document["templates"]["nook"]["objects"].push_back({{"kind", "harpsichord"}, {"at", {2, 2}}});
    EXPECT_EQ(fixed(document), minimal());
}

TEST(Fixes, MendATemplateAndItsRules) {
    EXPECT_EQ(fixed(minimalWith("templates.nook.tiles.4", R"(" ......D")")), minimal());
    EXPECT_EQ(fixed(minimalWith("templates.nook.tiles.4", R"("#..  ..D")")), minimal());
    EXPECT_EQ(fixed(minimalWith("templates.nook.tiles.0", R"("O###O  #")")), minimal());
    EXPECT_EQ(fixed(minimalWith("templates.nook.objects.0.at", "[0, 0]"))["templates"]["nook"]["objects"].size(), 2);
    EXPECT_EQ(fixed(minimalWith("templates.nook.height", "2"))["templates"]["nook"]["height"], 2.2);
    EXPECT_GT(fixed(minimal({"rooms.office.count=60"}))["levels"]["floor_13"]["size"][0], 32);
}

TEST(Fixes, WallBareFloorAllRoundWithItsCorners) {
    const Json document =
        minimalWith("templates.bare", R"({"kind": "office", "tiles": ["    ", " .. ", " .. ", "    "]})");
    const Problems problems = checkTemplatesAndValues(readProject(document));
    EXPECT_EQ(Json::parse(problems.at(0).fixes.at(0).value), Json::parse(R"(["####", "#..#", "#..#", "####"])"));
}

TEST(CopiedTemplates, BringTheirOwnObjectsAndReplaceNothing) {
    Json other = office();
    other["templates"]["lobby"]["objects"] = Json::parse(R"([{"kind": "crate", "at": [2, 2]}])");
    Json document = minimal();
    EXPECT_THAT(copyTemplates(document, other, {"lobby", "atrium"}), ElementsAre("lobby_2", "atrium"));
    EXPECT_EQ(document["templates"]["lobby"], minimal()["templates"]["lobby"]);
    EXPECT_EQ(document["objects"]["crate"], other["objects"]["crate"]);
    EXPECT_THAT(readProject(document).problems, IsEmpty());
}

}  // namespace

}  // namespace oddfloor::test
