
#include "core/import/asset_files.h"

#include "core/base/files.h"
#include "core/export/bundles.h"
#include "core/export/formats.h"
#include "core/project/project_json.h"
#include "tests/core/kit/kit_fixture.h"

namespace oddfloor::test {
namespace {

Strings mapped(const Strings& files, const char* folderName) {
    const TemporaryFolder folder;
    OutputFiles empty;
    for (const std::string& file : files) empty.push_back({pathFromUtf8(file), ""});
    EXPECT_TRUE(writeFolder(folder / "game", empty));
    const auto found = findAssets(readProject(minimal()), folder / "game" / folderName);
    if (!found) return {found.error().message};
    Strings rows;
    for (const FoundAsset& one : found->found)
        rows.push_back(std::string(nameOf(one.list)) + ' ' + one.subject + ' ' + one.asset);
    std::ranges::copy(found->others, std::back_inserter(rows));
    return rows;
}

TEST(AssetFiles, AreKnownByTheirEnginesPaths) {
    EXPECT_THAT(mapped({"project.godot", "kit/wall.glb", "kit/wall.tscn", "kit/wall_h80.glb", "kit/wall_2.glb",
                        "kit/enemy.tscn", "kit/templates/nook.glb", "kit/wall.png", "kit/teapot.glb"},
                       "kit"),
                ElementsAre("markers enemy res://kit/enemy.tscn", "templates nook res://kit/templates/nook.glb",
                            "pieces wall res://kit/wall.tscn", "pieces wall res://kit/wall_2.glb",
                            "pieces wall_h80 res://kit/wall_h80.glb", "teapot.glb"));
    EXPECT_THAT(mapped({"Game.uproject", "Content/Kit/SM_Door_Frame_B.uasset"}, "Content"),
                ElementsAre("pieces door_frame /Game/Kit/SM_Door_Frame_B"));
    EXPECT_THAT(
        mapped({"Game.uproject", "Plugins/Art/Foo.uplugin", "Plugins/Art/Content/Content/SM_Wall.uasset"}, "Plugins"),
        ElementsAre("pieces wall /Foo/Content/SM_Wall"));
    EXPECT_THAT(mapped({"ProjectSettings/a", "Assets/Pack/Assets/Locked_Door.prefab"}, "Assets/Pack"),
                ElementsAre("triggers locked_door Assets/Pack/Assets/Locked_Door.prefab"));
    for (const Strings& files :
         {Strings{"Assets/wall.fbx"}, {"ProjectSettings/a", "Library/wall.fbx"}, {"a.uproject", "Content/wall.fbx"}})
        EXPECT_THAT(mapped(files, ""), ElementsAre(HasSubstr("not an asset")));
    EXPECT_THAT(mapped({"kit/wall.glb"}, "kit"),
                ElementsAre(HasSubstr("not an asset of a Godot, Unreal or Unity project")));
}

TEST(AssetFiles, AreAddedOnceAndASceneTakesThePlaceOfItsModel) {
    Json document = minimal();
    document["kits"]["art"] = Json::object();
    EXPECT_EQ(addAssets(document, "art", {{KitList::Pieces, "desk", "res://desk.glb"}}), 1);
    EXPECT_EQ(addAssets(document, "art", {{KitList::Pieces, "desk", "res://desk.glb"}}), 0);
    EXPECT_EQ(addAssets(document, "art", {{KitList::Pieces, "desk", "res://desk.tscn"}}), 1);
    EXPECT_EQ(document["kits"]["art"].dump(), R"({"pieces":[{"kind":"desk","asset":"res://desk.tscn"}]})");
}

TEST(AssetFiles, UntouchedStarterFilesHideNoArt) {
    const TemporaryFolder folder;
    const Project project = readProject(minimal());
    ASSERT_TRUE(writeFolder(folder / "game", starterKit(project)));
    ASSERT_TRUE(writeFolder(folder / "game", {{"project.godot", ""}, {"wall.glb", "art"}, {"Sofa (1).tscn", ""}}));
    EXPECT_THAT(findAssets(project, folder / "game")->found, ElementsAre(testing::Field(&FoundAsset::subject, "sofa"),
                                                                         testing::Field(&FoundAsset::subject, "wall")));
}

}  // namespace

TEST(AssetFiles, AnExportedLevelIsNoAssetAndTakesTheFileOfNone) {
    const TemporaryFolder folder;
    ASSERT_TRUE(writeFolder(folder / "game",
                            {{"project.godot", ""}, {"floor.tscn", "art"}, {"jug.tscn", ""}, {"kettle.tscn", ""}}));
    const Kitted kitted(
        R"({"pieces": [{"kind": "floor", "asset": "res://floor.tscn"}, {"kind": "desk", "asset": "res://jug.tscn"}]})");
    ASSERT_TRUE(
        exportLevel(kitted.level, std::array{folder / "game/floor_1.tscn", folder / "game/floor_2.glb"}, kitted.kit()));
    const FolderAssets assets = findAssets(kitted.project, folder / "game", *kitted.kit().kit).value();
    EXPECT_THAT(assets.found, ElementsAre(testing::Field(&FoundAsset::asset, "res://floor.tscn")));
    EXPECT_THAT(assets.others, ElementsAre("kettle.tscn"));

    EXPECT_THAT(textOf(exportLevel(kitted.level, std::array{folder / "game/floor.tscn"}, kitted.kit()).error()),
                HasProblem("replaces_asset", "kits.art"));
    EXPECT_EQ(textOf(folder / "game/floor.tscn"), "art");
}

}  // namespace oddfloor::test
