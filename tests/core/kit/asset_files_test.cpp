
#include "core/kit/asset_files.h"

#include "core/base/files.h"
#include "tests/support/fixtures.h"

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
    for (const FoundAsset& one : *found)
        rows.push_back(std::string(nameOf(one.list)) + ' ' + one.subject + ' ' + one.asset);
    return rows;
}

TEST(AssetFiles, AreKnownByTheirEnginesPaths) {
    EXPECT_THAT(mapped({"project.godot", "kit/wall.glb", "kit/wall.tscn", "kit/wall_h80.glb", "kit/wall_2.glb",
                        "kit/enemy.tscn", "kit/templates/nook.glb", "kit/wall.png", "kit/teapot.glb"},
                       "kit"),
                ElementsAre("markers enemy res://kit/enemy.tscn", "templates nook res://kit/templates/nook.glb",
                            "pieces wall res://kit/wall.tscn", "pieces wall res://kit/wall_2.glb",
                            "pieces wall_h80 res://kit/wall_h80.glb"));
    EXPECT_THAT(mapped({"Content/Kit/SM_Door_Frame_B.uasset"}, "Content"),
                ElementsAre("pieces door_frame /Game/Kit/SM_Door_Frame_B"));
    EXPECT_THAT(mapped({"Assets/Kit/Locked_Door.prefab"}, "Assets/Kit"),
                ElementsAre("triggers locked_door Assets/Kit/Locked_Door.prefab"));
    EXPECT_THAT(mapped({"kit/wall.glb"}, "kit"),
                ElementsAre(HasSubstr("not an asset of a Godot, Unreal or Unity project")));
}

TEST(AssetFiles, AreAddedOnce) {
    Json document = minimal();
    document["kits"]["art"] = Json::object();
    const std::vector<FoundAsset> found{{KitList::Templates, "nook", "res://nook.tscn"}};
    EXPECT_EQ(addAssets(document, "art", found), 1);
    EXPECT_EQ(addAssets(document, "art", found), 0);
    EXPECT_EQ(document["kits"]["art"].dump(), R"({"templates":[{"template":"nook","asset":"res://nook.tscn"}]})");
}

}  // namespace

}  // namespace oddfloor::test
