#include "core/edit/kept/hand_edits.h"
#include "core/edit/kept/keep.h"
#include "core/export/manifest/manifest.h"
#include "core/level/level_json.h"
#include "core/project/project_json.h"
#include "core/scene/positions.h"
#include "core/validate/level_checks.h"
#include "tests/support/bot.h"
#include "tests/support/buildings.h"
#include "tests/support/scene_probe.h"
#include "tests/support/seams.h"

namespace oddfloor::test {
namespace {

TEST(ThinWalls, EveryMethodTakesThemAndItsRoomsGainTheFloor) {
    for (const Json& document : everyMethod()) {
        if (readProject(document).levels[0].traits.finishesUnasked) continue;
        for (Seed seed = 1; seed <= 6; ++seed) {
            const Level thick = levelOf(document, seed);
            const Level thin = levelOf(withRules(document, {"thin_walls=true"}), seed);
            const auto floorOf = [](const Level& level) {
                int64_t floor = 0;
                for (const Room& room : level.storeys[0].rooms)
                    floor += std::ranges::count(room.tiles.values(), Structure::Floor);
                return floor;
            };
            EXPECT_GT(floorOf(thin), floorOf(thick) * 11 / 10) << thin.name;
            EXPECT_TRUE(std::ranges::all_of(thin.storeys[0].rooms, &Room::thin)) << thin.name;
            EXPECT_TRUE(std::ranges::all_of(thin.storeys[0].doors, &Door::thin)) << thin.name;
        }
    }
}

TEST(ThinWalls, FurnitureStaysAgainstItsWall) {
    const Level level = levelOf(minimal({"thin_walls=true", "enemies.count=0", "rooms.drawer.count=0"}));
    const TileMap map(level, 0);
    for (const Object& object : level.storeys[0].objects)
        EXPECT_TRUE(map.isClosed(object.at.tile, opposite(object.facing))) << object.id;
    EXPECT_THAT(level.storeys[0].objects, Not(IsEmpty()));
}

TEST(ThinWalls, NoGapShowsAndTheBotGetsThrough) {
    for (const Json& document :
         {sample("tower", {"storeys.count=3"}), levelAlone(sample("tower"), "ward"),
          minimal({"thin_walls=true", "storeys.count=2", "locks.count=2", "anomalies.stairs=1"}),
          sample("heist", {"thin_walls=true", "storeys.count=2"}), smallBuilding({"wall_height=2.2"})}) {
        const Ground ground(levelOf(document));
        EXPECT_THAT(faultsOfScene(ground.level), IsEmpty()) << ground.level.name;
        Walker walker(ground.terrain, {}, *startingPose(ground.map));
        EXPECT_TRUE(Bot(ground.terrain, walker).finishLevel()) << ground.level.name;
    }
}

TEST(ThinWalls, AreTwoDecimetresThickAndALockInOneShutsOnlyItsDoorway) {
    const Ground ground(levelOf(smallBuilding({R"(rooms.server_room={"locked": true})", "corridors.blocks=0"})));
    const Door& door = *std::ranges::find(ground.level.storeys[0].doors, "server_room_1", lockOf);
    const Point before = door.tiles.origin();
    EXPECT_EQ(ground.map[0].approachAt(before, opposite(door.facing)).latch, &door.latch);
    EXPECT_EQ(ground.map[0].approachAt(before, turnedLeft(door.facing)).latch, nullptr);

    const auto stopsAt = [&](Point tile) {
        Walker walker(ground.terrain, {}, {middleOf(Rect::at(tile)), glm::radians(1.0 * yawOf(opposite(door.facing)))});
        walker.advance({.forward = 1}, 2);
        return 0.5 - glm::distance(walker.feet().position, middleOf(Rect::at(tile))) - Player().width / 2;
    };
    EXPECT_NEAR(stopsAt(before), 0.03, 0.01);
    EXPECT_NEAR(stopsAt(before + turnedLeft(door.facing)), 0.1, 0.01);
}

TEST(ThinWalls, TheManifestGivesARoomsFloorAsItsBoundsAndItsDoorWithinThem) {
    const Json manifest = Json::parse(toManifest(levelOf(smallBuilding({"rooms.server_room.count=1"}))));
    const Json& room =
        *std::ranges::find(manifest["rooms"], "server_room_1", [](const Json& one) { return one["id"]; });
    const Json& door =
        *std::ranges::find(manifest["doors"], "server_room_1", [](const Json& one) { return one["room"]; });
    const Rect bounds{room["bounds"][0], room["bounds"][1], room["bounds"][2], room["bounds"][3]};
    EXPECT_EQ(room["thin"], true);
    EXPECT_EQ(room["tiles"], Json(Strings(6, std::string(bounds.width, '.'))));
    EXPECT_TRUE(edgeOf(bounds, *valueNamed<Dir>(door["facing"].get<std::string>()))
                    .contains(Point{door["tiles"][0][0], door["tiles"][0][1]}));
}

TEST(ThinWalls, AKeptLevelHasThemAndTakesDoorsBetweenRooms) {
    const Json document = smallBuilding({"rooms.office.count=0", "size=[24,7]", R"(building.spare_themes=["street"])"});
    KeptLevel kept = keep(readProject(document), attempt(document));
    EXPECT_EQ(keptLevelFromJson(toJson(kept)).value(), kept);
    Storey& storey = kept.level.storeys[0];
    storey.objects.clear();
    const size_t doors = storey.doors.size();
    const Room& room = *std::ranges::find_if(storey.rooms, [](const Room& one) { return one.bounds().x > 0; });
    const Point beyond = edgeOf(room.bounds(), Dir::West).middle() + Dir::West;

    // A door is shut and opened again from within its room.
    const Point within = storey.doors.back().inside().middle();
    for (const auto& [tile, expected] :
         {std::pair{beyond, doors + 1}, {beyond, doors}, {within, doors - 1}, {within, doors}}) {
        toggleDoor(kept.level, 0, tile);
        tidy(kept);
        EXPECT_EQ(storey.doors.size(), expected);
        EXPECT_EQ(checkLevel(kept.level).empty(), expected >= doors);
        EXPECT_TRUE(std::ranges::all_of(storey.corridors, [](const Corridor& one) { return one.pillars.empty(); }));
    }
}

}  // namespace

}  // namespace oddfloor::test
