#include "core/kit/assets/missing_assets.h"

#include <fmt/format.h>

#include "core/kit/assets/coverage.h"
#include "tests/core/kit/kit_fixture.h"

namespace oddfloor::test {
namespace {

Kitted withWallAndFloor(std::string_view wall, std::string_view floor) {
    return Kitted(fmt::format(
        R"({{"pieces": [{{"kind": "wall", "asset": "{}"}}, {{"kind": "floor", "asset": "{}"}}]}})", wall, floor));
}

TEST(MissingAssets, AreFoundInEachEnginesProjectFromInsideOrBesideIt) {
    for (const auto& [root, inside, mount, extension] :
         {std::tuple{"project.godot", "kit/", "res://kit/", ".tscn"},
          {"Game.uproject", "Content/Kit/", "/Game/Kit/", ""},
          {"ProjectSettings/a", "Assets/Kit/", "Assets/Kit/", ".prefab"}}) {
        const TemporaryFolder folder;
        const auto fileNamed = [within = inside, own = std::string(extension)](const char* stem) {
            return OutputFile{within + (stem + (own.empty() ? ".uasset" : own)), ""};
        };
        ASSERT_TRUE(writeFolder(folder / "game", {{root, ""}, fileNamed("wall"), fileNamed("floor")}));
        const Kitted kitted =
            withWallAndFloor(fmt::format("{}wal{}", mount, extension), fmt::format("{}floor{}", mount, extension));
        for (const char* project : {"game/design/a.oddfloor", "a.oddfloor", "design/a.oddfloor"}) {
            const Problems problems = checkAssets(kitted.project, {folder / project});
            ASSERT_EQ(problems.size(), 1) << root << ' ' << project;
            EXPECT_EQ(problems[0].place.path, kitPath(kitted.kit().kit->name) / "pieces" / "0" / "asset");
            EXPECT_EQ(problems[0].fixes.at(0).value, fmt::format("\"{}wall{}\"", mount, extension));
        }
    }
}

TEST(MissingAssets, AreNotSoughtInAnotherGameNearby) {
    const TemporaryFolder folder;
    ASSERT_TRUE(writeFolder(folder / "other", {{"project.godot", ""}}));
    EXPECT_THAT(
        checkAssets(withWallAndFloor("res://wall.tscn", "res://floor.tscn").project, {folder / "design/a.oddfloor"}),
        IsEmpty());
}

TEST(MissingAssets, DoNotCountAsMapped) {
    const Kitted kitted = withWallAndFloor("res://wal.tscn", "res://floor.tscn");
    const std::vector<KitSubject> subjects = coverageOf(kitted.level, kitted.kit(), {{"res://wal.tscn", {}}});
    const KitSubject& wall = *std::ranges::find(subjects, "wall", &KitSubject::name);
    EXPECT_GT(wall.count, 0);
    EXPECT_EQ(wall.unmapped, wall.count);
    EXPECT_EQ(std::ranges::find(subjects, "floor", &KitSubject::name)->unmapped, 0);
}

}  // namespace
}  // namespace oddfloor::test
