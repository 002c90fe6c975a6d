#include "core/edit/kept/hand_edits.h"
#include "core/edit/kept/keep.h"
#include "core/export/anomaly_png.h"
#include "core/export/glb/glb.h"
#include "core/export/godot/godot_scene.h"
#include "core/export/manifest/manifest.h"
#include "core/export/svg.h"
#include "core/export/tiled.h"
#include "core/import/anomaly_import.h"
#include "core/level/level_json.h"
#include "core/validate/level_checks.h"
#include "tests/support/navmesh.h"
#include "tests/support/storeys.h"

namespace oddfloor::test {
namespace {

Json threeStoreys() {
    return withHighHall(6, {"storeys.count=3", "storeys.lifts=1", "size=[24,24]"});
}

TEST(StoreysExported, TheManifestGivesEachThingItsStoreyAndItsHeight) {
    const Json manifest = Json::parse(toManifest(levelOf(threeStoreys())));
    EXPECT_EQ(manifest["storeys"][2]["elevation"], 6.4);
    EXPECT_EQ(manifest["connectors"].size(), 4);
    for (const Json& connector : manifest["connectors"]) EXPECT_EQ(connector["to"], connector["from"].get<int>() + 1);
    std::map<std::string, int> storeys;
    for (const Json& room : manifest["rooms"]) storeys[room["id"]] = room["storey"];
    for (const Json& door : manifest["doors"]) EXPECT_EQ(door["storey"], storeys.at(door["room"]));
    for (const Json& marker : manifest["markers"])
        EXPECT_EQ(marker["position"][2], manifest["storeys"][marker["storey"].get<int>()]["elevation"]);
}

TEST(StoreysExported, ANavigationMeshClimbsTheStairs) {
    for (const Json& document : {threeStoreys(), sample("realm", {"storeys.count=2"})})
        EXPECT_THAT(markersOutOfReach(importGlb(toGlb(levelOf(document)))), IsEmpty());
}

TEST(StoreysExported, EachRideOfALiftIsANode) {
    const Level level = levelOf(threeStoreys());
    EXPECT_THAT(importGlb(toGlb(level)).nodeNames,
                testing::IsSupersetOf({"lift_1/s0_up", "lift_1/s1_down", "lift_1/s1_up", "lift_1/s2_down"}));
    EXPECT_THAT(toTscn(level, {}).value(),
                AllOf(HasSubstr(R"(name="lift_1_s2_down")"), HasSubstr("metadata/climb = -3.2")));
}

TEST(StoreysExported, FlatFormatsHaveAllOfThem) {
    const Level level = levelOf(threeStoreys());
    for (const std::string& svg : {toSvg(level), toOperatorSvg(level)}) EXPECT_THAT(svg, HasSubstr(">Storey 2<"));
    const Json groups = Json::parse(toTiled(level, "level.tmj").front().bytes)["layers"];
    ASSERT_EQ(groups.size(), 3);
    EXPECT_EQ(groups[2]["name"], "storey_2");
    EXPECT_EQ(groups[2]["layers"][3]["objects"].size(), level.storeys[2].rooms.size());

    Json document = withRules(threeStoreys(), {"anomalies.painter=none"});
    ASSERT_TRUE(importAnomalyMap(document, level.name, parsePng(toAnomalyPng(level)).value()));
    const Level painted = levelOf(document);
    for (int storey = 0; storey < 3; ++storey)
        EXPECT_TRUE(painted.storeys[storey].anomalies == level.storeys[storey].anomalies);
}

TEST(StoreysKept, RoundTripAndAreEditedOneAtATime) {
    Json document = withKeptLevel(threeStoreys());
    const Level before = levelOf(threeStoreys());
    EXPECT_TRUE(levelOf(document) == before);

    const auto edit = [&](auto change) {
        editKept(document, before.name, change);
        return attempt(document).level;
    };
    const Point tile = roomsOfKind(before, "stairwell")[1]->tiles.bounds().middle();
    const Level moved = edit([&](KeptLevel& kept) {
        movePart(kept,
                 {Part::Kind::Room, 1,
                  static_cast<size_t>(roomsOfKind(before, "stairwell")[1].item - before.storeys[1].rooms.data())},
                 tile, tile + Point{200, 0});
    });
    for (const auto& room : roomsOfKind(moved, "stairwell")) EXPECT_TRUE(room->tiles.contains(tile + Point{200, 0}));
    EXPECT_THAT(textOf(checkLevel(moved)), Not(HasProblem("bad_connector")));

    const Level cut = edit([&](KeptLevel& kept) {
        removePart(kept.level, *partAt(kept.level, 2, roomsOfKind(moved, "stairwell")[2]->tiles.bounds().middle()));
    });
    EXPECT_EQ(cut.connectors.size(), 3);
    EXPECT_EQ(cut.storeys[0].rooms.size(), before.storeys[0].rooms.size());
}

TEST(StoreysKept, DamageIsRefused) {
    const Json stored = toJson(KeptLevel{levelOf(threeStoreys())});
    for (const auto& [path, value] : {std::pair{"level.connectors.0", R"({"tiles": [0, 0, 4, 4], "from": 2})"},
                                      {"level.connectors.0.tiles", "[0, 0, 0, 4]"},
                                      {"level.storeys", "[]"},
                                      {"level.storeys.1.elevation", "100"}}) {
        Json damaged = stored;
        *find(damaged, below({}, path)) = Json::parse(value);
        EXPECT_FALSE(keptLevelFromJson(damaged)) << path;
    }
}

}  // namespace
}  // namespace oddfloor::test
