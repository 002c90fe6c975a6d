#include <cstring>
#include <glm/geometric.hpp>
#include <pugixml.hpp>
#include <set>

#include "core/export/bundles.h"
#include "core/export/glb/glb.h"
#include "core/export/manifest/manifest.h"
#include "core/export/svg.h"
#include "core/project/project_json.h"
#include "core/scene/mesh.h"
#include "tests/support/fixtures.h"
#include "tests/support/hand_built.h"
#include "tests/support/navmesh.h"

namespace oddfloor::test {
namespace {

TEST(Glb, RecastReachesEveryMarker) {
    for (Seed seed = 1; seed <= 5; ++seed)
        for (const Json& document : {minimal(), office()})
            EXPECT_THAT(markersOutOfReach(importGlb(toGlb(levelOf(document, seed)))), IsEmpty()) << seed;
}

TEST(Glb, RecastReachesEveryMarkerPastEveryBarricade) {
    Json document = office();
    for (Json& faction : document["factions"]) faction["barricade_chance"] = 1;
    for (const std::string& name : keysAt(document, {"levels"}))
        for (Seed seed = 1; seed <= 3; ++seed)
            EXPECT_THAT(markersOutOfReach(importGlb(toGlb(levelOf(levelAlone(document, name), seed)))), IsEmpty())
                << name << seed;
}

TEST(Glb, RecastClimbsTheRampAndMissesWhatIsShutOff) {
    Level level = handBuiltLevel();
    EXPECT_THAT(markersOutOfReach(importGlb(toGlb(level))), IsEmpty());
    level.storeys[0].stacks.erase(level.storeys[0].stacks.begin() + 3);
    for (const int y : {2, 3})
        level.storeys[0].objects.push_back({"block " + std::to_string(y), "desk", "office", {{9, y}}, Dir::East});
    EXPECT_THAT(markersOutOfReach(importGlb(toGlb(level))), ElementsAre("lookout", "office/room", "exit"));
}

TEST(Glb, NorthIsMinusZAndMarkersFaceAlongTheirOwnZ) {
    const Imported imported = importGlb(toGlb(handBuiltLevel()));
    const Imported::Marker& lookout = *std::ranges::find(imported.markers, "lookout", &Imported::Marker::name);
    EXPECT_EQ(lookout.position, glm::vec3(8.5, 2.5, -4.5));
    EXPECT_LT(glm::distance(lookout.front, glm::vec3(-1, 0, 0)), 1e-6);
    EXPECT_NEAR(std::ranges::min(imported.corners, {}, [](glm::vec3 corner) { return corner.z; }).z, -7, 1e-6);
    EXPECT_NEAR(std::ranges::max(imported.corners, {}, [](glm::vec3 corner) { return corner.x; }).x, 16.1, 1e-5);
}

TEST(Glb, HasFewMaterialsAndUniqueNamesAndIsTheSameEveryTime) {
    const std::string bytes = toGlb(levelOf(office()));
    const Imported imported = importGlb(bytes);
    EXPECT_LE(imported.materials, kNames<Finish>.size());
    EXPECT_EQ(std::set(imported.nodeNames.begin(), imported.nodeNames.end()).size(), imported.nodeNames.size());
    EXPECT_THAT(imported.nodeNames, AllOf(Contains("end_1"), Contains("end_1_ceiling")));
    EXPECT_TRUE(toGlb(levelOf(office())) == bytes);
}

Json jsonOfGlb(const std::string& bytes) {
    uint32_t length = 0;
    std::memcpy(&length, &bytes[12], sizeof length);
    return Json::parse(bytes.substr(20, length));
}

TEST(Glb, NoNameIsAnOrderToGodot) {
    Level level = handBuiltLevel();
    level.name = "big_Wheel";
    level.storeys[0].rooms[0].id = "store-noimp_2";
    level.storeys[0].rooms[1].id = "a$colony";
    level.storeys[0].markers[0].id = "key_col";
    const std::string bytes = toGlb(level);
    EXPECT_THAT(importGlb(bytes).nodeNames, AllOf(Contains("big_Wheel_node"), Contains("store-noimp_2_node"),
                                                  Contains("a_colony"), Contains("key_col_node")));
    EXPECT_THAT(bytes, HasSubstr(R"("id":"key_col")"));
}

TEST(Glb, MaterialsHaveColoursOfTheirOwnWhichVerticesDarken) {
    const Json file = jsonOfGlb(toGlb(levelOf(office())));
    std::map<std::string, double> greens;
    for (const Json& material : file["materials"])
        greens[material["name"]] = material["pbrMetallicRoughness"].value("baseColorFactor", Json{1, 1, 1, 1})[1];
    EXPECT_LT(greens.at("floor"), 0.7 * greens.at("walls"));
    EXPECT_GT(greens.at("floor_pale"), greens.at("floor"));
    EXPECT_LT(greens.at("walls"), 1);
}

TEST(Glb, NoMaterialOfTheStarterKitHasTheNameOfAPiece) {
    const OutputFiles files = starterKit(readProject(minimal()));
    EXPECT_EQ(jsonOfGlb(std::ranges::find(files, "floor.glb", &OutputFile::path)->bytes)["materials"][0]["name"],
              "M_floor");
}

TEST(Glb, LocksAndKeysAreEmptyNodes) {
    Level level = handBuiltLevel();
    level.storeys[0].doors[0].latch.locks = {"red"};
    level.storeys[0].markers.push_back({"key", MarkerKind::Key, "", {{1, 1}}, Dir::North, {{kOpensProperty, "red"}}});

    EXPECT_THAT(toGlb(level), AllOf(HasSubstr(R"({"kind":"door","lock":"red","size":[2.0,2.2,0.2]})"),
                                    HasSubstr(R"({"kind":"key","opens":"red"})")));
}

TEST(Manifest, DescribesTheLevelInMetresAndTiles) {
    const Json manifest = Json::parse(toManifest(handBuiltLevel()));
    EXPECT_EQ(manifest["hash"], hashOf(handBuiltLevel()));
    EXPECT_EQ(manifest["rooms"][1]["bounds"], Json::parse("[9, 0, 5, 7]"));
    EXPECT_EQ(manifest["corridors"][0],
              Json::parse(R"({"cell": [7, 1], "type": "end", "open": "W", "pillars": [], "tag": 0, "storey": 0})"));
    EXPECT_EQ(
        manifest["doors"][0],
        Json::parse(
            R"({"room": "warehouse", "to": "office", "tiles": [[9, 2], [9, 3]], "facing": "E", "porch": false, "thin": false, "lock": null, "locks": [],
            "opens_from": "either", "one_way": false, "secret": false, "storey": 0})"));
    EXPECT_EQ(manifest["markers"][2],
              Json::parse(R"({"id": "lookout", "kind": "enemy", "position": [8.5, 4.5, 2.5], "yaw": 180,
                                                      "room": "warehouse", "properties": {"weapon": "stapler"},
                                                      "asset": null, "storey": 0})"));
    EXPECT_EQ(manifest["pieces"].back(),
              Json::parse(R"({"id": "office/desk", "kind": "desk", "model": "desk", "group": "office",
                              "position": [12.5, 5.5, 0], "yaw": 270, "size": [1, 1, 1.19], "theme": "office",
                              "anomaly": "plain", "asset": null})"));
    EXPECT_EQ(manifest["anomalies"]["map"][1], ".....T..");
}

TEST(Svg, HasNorthUp) {
    pugi::xml_document svg;
    ASSERT_TRUE(svg.load_string(toSvg(handBuiltLevel()).c_str()));
    const pugi::xml_node start = svg.select_node("//g[@id='plan']/circle").node();
    EXPECT_EQ(start.attribute("cx").as_double(), 2.5);
    EXPECT_EQ(start.attribute("cy").as_double(), -3.5);
}

TEST(Exports, NamesStayText) {
    const std::string name = R"(</text><script>"é"\ & ]]>)";
    Level level = handBuiltLevel();
    level.name = level.storeys[0].rooms[0].id = level.storeys[0].rooms[0].templateName = name;
    pugi::xml_document svg;
    ASSERT_TRUE(svg.load_string(toSvg(level).c_str()));
    EXPECT_TRUE(svg.select_nodes("//script").empty());
    EXPECT_EQ(svg.select_node("//g[@id='labels']/text").node().child_value(), name);
    EXPECT_EQ(Json::parse(toManifest(level))["level"], name);
    EXPECT_EQ(importGlb(toGlb(level)).nodeNames[0], name);
}

}  // namespace
}  // namespace oddfloor::test
