#include "core/generate/populate/barricades.h"
#include "core/generate/populate/enemies.h"
#include "core/nav/route.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

Json withFaction(std::string_view faction) {
    Json document = minimal({"enemies.count=6"});
    document["factions"]["only"] = Json::parse(faction);
    return document;
}

int64_t countIn(const Level& level, const std::string& room, const std::string& kind) {
    return std::ranges::count_if(level.storeys[0].objects,
                                 [&](const Object& object) { return object.room == room && object.kind == kind; });
}

TEST(Barricades, TakeTheirDrawersFromTheirOwnRoom) {
    int built = 0;
    for (Seed seed = 1; seed <= 20; ++seed) {
        const Level before = levelOf(withFaction(R"({"barricade_chance": 0})"), seed);
        const Level after = levelOf(withFaction(R"({"barricade_chance": 1, "drawers": 3})"), seed);
        for (const Room& room : after.storeys[0].rooms) {
            const auto barricades = std::ranges::count_if(after.storeys[0].markers, [&](const Marker& one) {
                return one.room == room.id && one.properties.contains(kBarricadeProperty);
            });
            EXPECT_EQ(countIn(before, room.id, kSingleDrawer) - countIn(after, room.id, kSingleDrawer), 3 * barricades);
            EXPECT_EQ(countIn(after, room.id, kDrawerBarricade), 3 * barricades);
            EXPECT_EQ(countIn(after, room.id, "double_drawer"), countIn(before, room.id, "double_drawer"));
            EXPECT_TRUE(room.kind == "drawer" || barricades == 0) << "a nook has only one drawer";
            built += static_cast<int>(barricades);
        }
    }
    EXPECT_GT(built, 15);
}

TEST(Barricades, StandBetweenTheEnemyAndADoorAndPortableOnesTakeNoDrawer) {
    int built = 0;
    for (Seed seed = 1; seed <= 20; ++seed) {
        const Level level = levelOf(withFaction(R"({"barricade_chance": 1, "barricade_style": "portable"})"), seed);
        for (const Room& room : level.storeys[0].rooms)
            EXPECT_TRUE(room.kind != "drawer" || countIn(level, room.id, kSingleDrawer) == 8);
        for (const Marker& enemy : level.storeys[0].markers) {
            if (!enemy.properties.contains(kBarricadeProperty)) continue;
            ++built;
            EXPECT_EQ(
                std::ranges::find(level.storeys[0].objects, Spot{enemy.at.tile + enemy.facing}, &Object::at)->kind,
                "portable_barricade");
            EXPECT_TRUE(std::ranges::any_of(level.storeys[0].doors, [&](const Door& door) {
                return door.room == enemy.room && headingOf(door.inside().origin() - enemy.at.tile) == enemy.facing;
            }));
        }
    }
    EXPECT_GT(built, 80);
}

TEST(KitUse, AnEnemyOnADoubleDrawerStandsOnTheSideAwayFromTheDoor) {
    Json document = minimal({R"(rooms={"hall": {"count": 1, "doors": 1}})", "enemies.count=1"});
    document["templates"]["hall"] =
        Json::parse(R"({"kind": "hall", "tiles": ["########", "#......#", "D......#", "#......#", "########"],
        "objects": [{"kind": "double_drawer", "at": [4, 2], "facing": "E"}, {"kind": "enemy", "at": [4, 2]}]})");
    for (Seed seed = 1; seed <= 10; ++seed) {
        const Level level = levelOf(document, seed);
        const Marker& enemy = *std::ranges::find(level.storeys[0].markers, MarkerKind::Enemy, &Marker::kind);
        const Door& door = *std::ranges::find(level.storeys[0].doors, "hall_1", &Door::room);
        EXPECT_EQ(enemy.facing, door.facing);
        EXPECT_EQ(manhattan(enemy.at.tile, door.tiles.origin()), 5);
    }
}

TEST(Factions, AreDrawnByWeightAndHandOnTheirProperties) {
    std::map<std::string, int> drawn;
    for (Seed seed = 1; seed <= 60; ++seed) {
        const Level level = levelOf(office({"enemies.count=10", R"(enemies.factions=["clerks", "security"])"}), seed);
        for (const Marker& enemy : level.storeys[0].markers) {
            if (enemy.kind != MarkerKind::Enemy) continue;
            const std::string faction = toText(enemy.properties.at("faction"));
            ++drawn[faction];
            EXPECT_EQ(enemy.properties.at("health"), Property(faction == "clerks" ? 60.0 : 120.0));
        }
    }
    EXPECT_EQ(drawn.size(), 2);
    EXPECT_NEAR(drawn["clerks"], 450, 40);
}

/// The mean number of steps from the shortest route to the markers that `counts`.
template <class Counts>
double meanDetour(const Json& document, Counts counts) {
    double total = 0;
    int markers = 0;
    for (Seed seed = 1; seed <= 200; ++seed) {
        const Level level = levelOf(document, seed);
        const LevelMap map(level);
        const Distances fromRoute(map, shortestRoute(map));
        for (const Marker& marker : level.storeys[0].markers) {
            if (!counts(marker)) continue;
            total += fromRoute.to({0, marker.at});
            ++markers;
        }
    }
    return total / markers;
}

TEST(OffTheRoute, CollectiblesAndStoryRoomsLieFartherFromItThanOtherThings) {
    const auto isStoryRoom = [](const Marker& marker) { return marker.id == "story_1/room"; };
    EXPECT_GT(meanDetour(office(), isStoryRoom), 1.4 * meanDetour(office({"rooms.story.story=false"}), isStoryRoom));
    EXPECT_GT(meanDetour(office(), [](const Marker& marker) { return marker.kind == MarkerKind::Collectible; }),
              1.4 * meanDetour(office(), [](const Marker& marker) { return marker.kind == MarkerKind::Enemy; }));
}

}  // namespace
}  // namespace oddfloor::test
