#include <set>

#include "core/export/formats.h"
#include "core/export/godot/godot_scene.h"
#include "core/export/godot/tscn.h"
#include "tests/core/kit/kit_fixture.h"
#include "tests/support/hand_built.h"

namespace oddfloor::test {
namespace {

struct Heading {
    std::string tag;
    std::map<std::string, std::string> values;
};

/// Reads strings as Godot does, so that text which broke out of one would show as a heading or a fault.
std::vector<Heading> headingsOf(const std::string& scene) {
    std::vector<Heading> headings;
    std::string word;
    bool inHeading = false;
    for (size_t at = 0; at < scene.size(); ++at) {
        if (scene[at] == '"') {
            std::string text;
            while (scene.at(++at) != '"') text += scene.at(scene[at] == '\\' ? ++at : at);
            if (inHeading) headings.back().values[word.substr(0, word.find('='))] = text;
        } else if (scene[at] == '[' && (at == 0 || scene[at - 1] == '\n')) {
            headings.push_back({scene.substr(at + 1, scene.find(' ', at) - at - 1), {}});
            inHeading = true;
        }
        inHeading = inHeading && scene[at] != '\n';
        word += scene[at];
        if (scene[at] == ' ') word.clear();
    }
    return headings;
}

/// Expects what Godot needs of a scene and does not check.
std::set<std::string> nodePathsOf(const std::string& scene) {
    std::set<std::string> paths;
    for (const auto& [tag, values] : headingsOf(scene)) {
        if (tag != "node") continue;
        EXPECT_EQ(values.at("name").find_first_of(".:@/\"%"), std::string::npos) << values.at("name");
        EXPECT_TRUE(values.contains("parent") ? paths.contains(values.at("parent")) : paths.empty())
            << values.at("name");
        const std::string path =
            !values.contains("parent")
                ? "."
                : (values.at("parent") == "." ? "" : values.at("parent") + '/') + values.at("name");
        EXPECT_TRUE(paths.insert(path).second) << path;
    }
    return paths;
}

TEST(Godot, TransformsListTheirBasisByRows) {
    EXPECT_EQ(godot::transform({1, 2, 3}, 90), "Transform3D(0, 0, 1, 0, 1, 0, -1, 0, 0, 1, 3, -2)");
    EXPECT_EQ(godot::transform({}, 0, {2, 3, 4}), "Transform3D(2, 0, 0, 0, 4, 0, 0, 0, 3, 0, 0, 0)");
    EXPECT_EQ(godot::transform({}, 0, {1, 1, 1}, 90), "Transform3D(0, -1, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0)");
}

TEST(Godot, TheShowcaseHasWhatMakesItPlayableAndIsTheSameEachTime) {
    const std::string scene = toTscn(levelOf(office())).value();
    const std::set<std::string> paths = nodePathsOf(scene);
    for (const char* path : {"markers/start", "markers/exit/reach/shape", "teleports/loop_1_illusion_red/to",
                             "teleports/portal_1_blue/shape", "lights/fill_from_above"})
        EXPECT_TRUE(paths.contains(path)) << path;
    EXPECT_TRUE(std::ranges::any_of(
        paths, [](const std::string& path) { return path.find("/collision/ramp_") != std::string::npos; }));
    EXPECT_EQ(scene.find("[ext_resource"), std::string::npos);
    EXPECT_TRUE(toTscn(levelOf(office())) == scene);
}

TEST(Godot, NamesStayText) {
    const std::string name = "a\"] [node name=\\\" <b>/../этаж.%@:";
    Level level = handBuiltLevel();
    level.name = level.storeys[0].rooms[0].id = name;
    level.storeys[0].rooms[1].id = name.substr(0, name.size() - 1) + '.';
    level.storeys[0].markers[0].properties[name] = "line\n[node name=\"evil\" parent=\".\"]\\";
    const std::set<std::string> paths = nodePathsOf(toTscn(level).value());
    EXPECT_EQ(paths.size(), nodePathsOf(toTscn(handBuiltLevel()).value()).size());
    EXPECT_TRUE(paths.contains("geometry/a_] [node name=\\_ <b>____этаж____"));
}

TEST(Godot, AKitsScenesAndMeshesAreInstancedWhereTheirPiecesStand) {
    const Kitted kitted(
        R"({"pieces": [{"kind": "desk", "asset": "res://kit\\my \"desk\".tscn"}, {"kind": "drawer", "asset": "drawer.obj"}]})");
    const std::string scene = toTscn(kitted.level, kitted.kit()).value();
    Strings externals;
    for (const auto& [tag, values] : headingsOf(scene))
        if (tag == "ext_resource") externals.push_back(values.at("type") + ' ' + values.at("path"));
    EXPECT_THAT(externals, testing::UnorderedElementsAre("PackedScene res://kit\\my \"desk\".tscn", "Mesh drawer.obj"));
    kitted.forEachPiece([&](const Piece& piece, const KitUse& cover) {
        EXPECT_EQ(cover.asset.has_value(), piece.kindName() == "desk" || piece.kindName() == "drawer");
        EXPECT_TRUE(!cover.asset ||
                    scene.find("\ntransform = " + godot::transform(piece.position, yawOf(piece.facing))) !=
                        std::string::npos);
    });
}

TEST(Godot, TheRootOfAKitsSceneKeepsItsOwnTransform) {
    const Kitted kitted(R"({"pieces": [{"kind": "desk", "asset": "res://a.fbx"}],
        "markers": [{"kind": "start", "asset": "res://b.tscn"}, {"kind": "exit", "asset": "res://b.tscn", "turn": 90}]})");
    const std::string scene = toTscn(kitted.level, kitted.kit()).value();
    const Strings lines = split(scene, '\n');
    int instances = 0;
    for (size_t i = 0; i + 1 < lines.size(); ++i) {
        if (lines[i].find(" instance=") == std::string::npos) continue;
        EXPECT_EQ(lines[i + 1], "") << lines[i];
        ++instances;
    }
    EXPECT_GT(instances, 2);
    EXPECT_THAT(nodePathsOf(scene), AllOf(Contains("markers/start/asset"), Not(Contains("markers/start/asset/asset")),
                                          Contains("markers/exit/asset/asset")));
}

TEST(Godot, AssetsThatWouldStopTheSceneAreToldOf) {
    const Kitted unreal(R"({"pieces": [{"kind": "wall", "asset": "/Game/Kit/Wall"}]})");
    EXPECT_THAT(textOf(toTscn(unreal.level, unreal.kit()).error()),
                HasProblem("bad_asset_path", "kits.art.pieces.0.asset"));

    const TemporaryFolder folder;
    ASSERT_TRUE(writeFolder(folder / "game", {{"project.godot", ""}, {"kit/wall.tscn", ""}}));
    const Kitted kitted(
        R"({"pieces": [{"kind": "wall", "asset": "res://kit/wall.tscn"}, {"kind": "floor", "asset": "res://kit/flor.tscn"}]})");
    EXPECT_THAT(textOf(exportLevel(kitted.level, std::array{folder / "game/level.tscn"}, kitted.kit()).value()),
                AllOf(HasProblem("missing_asset", "kits.art.pieces.1.asset"), Not(HasSubstr("wall"))));
}

}  // namespace

}  // namespace oddfloor::test
