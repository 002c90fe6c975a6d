#include <numbers>

#include "core/edit/kept/hand_edits.h"
#include "core/export/manifest/manifest.h"
#include "core/generate/populate/locks.h"
#include "core/level/level_json.h"
#include "core/nav/level_index.h"
#include "core/validate/level_checks.h"
#include "tests/support/bot.h"
#include "tests/support/fixtures.h"
#include "tests/support/flow_graphs.h"
#include "tests/support/hand_built.h"
#include "tests/support/seams.h"

namespace oddfloor::test {
namespace {

/// Each node is a plain room, `a` is the start and `z` the end, and `small` keys are used up.
Json puzzleFlow(std::string_view nodes, std::string_view links) {
    Json document = flowOf({});
    Json& level = document["levels"]["level"];
    for (const char* kind : {"start", "end"}) {
        document["templates"][kind + std::string("_room")] = document["templates"]["room"];
        document["templates"][kind + std::string("_room")]["kind"] = kind;
    }
    level["keys"]["small"]["consumed"] = true;
    level["graph"] = {{"nodes", Json::parse(nodes)}, {"links", Json::parse(links)}};
    for (const Json& link : level["graph"]["links"])
        for (const std::string id : {link["from"], link["to"]})
            level["graph"]["nodes"][id]["template"] = id == "a" ? "start_room" : id == "z" ? "end_room" : "room";
    return document;
}

Json everyDoor() {
    return puzzleFlow(
        R"({"a": {"key": "small"}, "b": {"key": ["small", "small"]}, "c": {"switch": "gate"}, "d": {"key": "red"}})",
        R"([{"from": "a", "to": "b", "lock": "small"}, {"from": "b", "to": "c", "one_way": true},
                          {"from": "c", "to": "d", "secret": true}, {"from": "a", "to": "c", "opens_from": "to"},
                          {"from": "b", "to": "z", "lock": ["small", "small", "gate", "red"]}])");
}

bool botFinishes(const Level& level) {
    const Ground ground(level);
    Walker walker(ground.terrain, {}, *startingPose(ground.map));
    return Bot(ground.terrain, walker).finishLevel();
}

TEST(Latches, TheBotPassesEverySortOfDoorAcrossCorridorsPortalsStoreysAndThinWalls) {
    Json throughPortals = everyDoor();
    for (Json& link : throughPortals["levels"]["level"]["graph"]["links"]) link["portal"] = link["to"] != "d";
    for (const Json& document :
         {everyDoor(), throughPortals, withRules(everyDoor(), {"storeys.count=2"}),
          withRules(everyDoor(), {"thin_walls=true"}), withRules(everyDoor(), {"flow.spacing=0"})})
        for (Seed seed = 1; seed <= 4; ++seed)
            EXPECT_TRUE(botFinishes(levelOf(document, seed))) << document["levels"] << seed;
}

TEST(Latches, ADoorThatOpensFromOneSideStopsAWalkerOnTheOther) {
    for (const bool isOneWay : {false, true}) {
        Level level = handBuiltLevel();
        level.storeys[0].doors[0].latch = {.opensFrom = OpensFrom::Inside, .oneWay = isOneWay};
        const Ground ground(level);
        const auto walk = [](Walker& walker) {
            walker.advance({.forward = 1}, 1.3);
            walker.turn(std::numbers::pi, 0);
            return walker.feet().position.x > 9.5;
        };
        Walker outside(ground.terrain, {}, {{11.5, 3.5, 0}, std::numbers::pi});
        EXPECT_TRUE(walk(outside));
        Walker inside(ground.terrain, {}, {{7.5, 3.5, 0}});
        EXPECT_TRUE(walk(inside));
        EXPECT_EQ(walk(inside), isOneWay);
    }
}

TEST(Latches, AKeyIsUsedUpAndASwitchOpensItsDoorFromAfar) {
    for (const bool isSwitch : {false, true}) {
        Level level = handBuiltLevel();
        level.storeys[0].doors[0].latch.locks = {"red"};
        Marker& marker = level.storeys[0].markers.emplace_back(isSwitch ? switchFor("red") : keyFor("red", true));
        std::tie(marker.room, marker.at) = std::pair{"warehouse", Spot{{6, 3}}};
        const Ground ground(level);
        Walker walker(ground.terrain, {}, {{5.5, 3.5, 0}});
        walker.use();
        EXPECT_EQ(walker.progress().isOpening(0), isSwitch);
        EXPECT_EQ(walker.progress().keyring().countOf("red"), 1);
        walker.advance({.forward = 1}, 2);
        EXPECT_GT(walker.feet().position.x, 10.5);
        EXPECT_EQ(walker.progress().keyring().countOf("red"), isSwitch ? 1 : 0);
    }
}

TEST(Latches, AWalkerWhoIsPressedAgainstALockedDoorIsToldOfIt) {
    Level level = handBuiltLevel();
    level.storeys[0].doors[0].latch.locks = {"red"};
    const Ground ground(level);
    Walker walker(ground.terrain, {}, {{7.5, 3, 0}});
    walker.advance({.forward = 1}, 2);
    ASSERT_TRUE(walker.target() && walker.target()->isDoor);
    EXPECT_THAT(walker.progress().missingFor(walker.target()->index), ElementsAre("red"));
}

TEST(Latches, ASoftLockIsRefusedAndStillLaidOutWithItsWay) {
    const Outcome outcome = attempt(puzzleFlow(
        R"({"b": {"key": "small"}})",
        R"([{"from": "a", "to": "b"}, {"from": "a", "to": "z", "lock": "small"}, {"from": "b", "to": "c", "lock": "small"}])"));
    ASSERT_FALSE(outcome.ok());
    const Problem& problem = outcome.firstError();
    EXPECT_THAT(textOf(problem),
                AllOf(HasProblem("player_trapped", "levels.level.graph.links.2"),
                      HasSubstr("take the small key in b; open the door from b to c"), HasSubstr("has a small lock")));
    EXPECT_TRUE(outcome.whole);
    ASSERT_THAT(problem.way, Not(IsEmpty()));
    EXPECT_EQ(problem.way.front().tile, locationOf(outcome.level, MarkerKind::Start)->spot.tile);
    Strings rooms;
    for (const Stop& stop : problem.way)
        if (!stop.room.empty()) rooms.push_back(stop.room);
    EXPECT_THAT(rooms, ElementsAre("a", "b", "c"));
}

TEST(Latches, GraphsThatCannotBePlayedAreRefusedWithTheCause) {
    const auto refusalFor = [](std::string_view nodes, std::string_view links) {
        return textOf(attempt(puzzleFlow(nodes, links)).problems);
    };
    EXPECT_THAT(refusalFor("{}", R"([{"from": "z", "to": "a", "one_way": true}])"), HasProblem("node_cut_off"));
    EXPECT_THAT(refusalFor("{}", R"([{"from": "a", "to": "z", "one_way": true, "opens_from": "to"}])"),
                HasProblem("bad_link"));
    EXPECT_THAT(refusalFor("{}", R"([{"from": "a", "to": "z"}, {"from": "a", "to": "b", "one_way": true}])"),
                HasProblem("player_trapped"));
    EXPECT_THAT(refusalFor(R"({"a": {"key": "red"}})", R"([{"from": "a", "to": "z", "lock": ["red", "red"]}])"),
                HasProblem("too_few_keys"));
    EXPECT_THAT(refusalFor(R"({"a": {"switch": "small"}})", R"([{"from": "a", "to": "z", "lock": "small"}])"),
                HasProblem("switch_used_up"));
    EXPECT_THAT(refusalFor(R"({"z": {"key": "red"}})",
                           R"([{"from": "a", "to": "z", "one_way": true}, {"from": "a", "to": "b", "lock": "red"}])"),
                HasProblem("key_behind_lock"));
}

TEST(Latches, EveryMethodTakesThemAndStaysPlayable) {
    std::set<std::string_view> sorts;
    for (const Json& document : everyMethod()) {
        if (document["levels"].front().value("method", "") == "flow") continue;
        for (Seed seed = 1; seed <= 3; ++seed) {
            const Level level =
                levelOf(withRules(document, {"doors.shortcuts=[0,1]", "doors.one_way=[0,2]", "doors.secret=[0,2]",
                                             "locks.count=2", "locks.switches=1", "keys.red.consumed=true"}),
                        seed);
            EXPECT_TRUE(firstOf(level, &Storey::markers, MarkerKind::Switch, &Marker::kind));
            EXPECT_TRUE(firstOf(level, &Storey::markers, true, isConsumed));
            EXPECT_TRUE(botFinishes(level)) << level.name << ' ' << seed;
            for (const auto& door : everyOf(level, &Storey::doors)) sorts.insert(sortOf(door->latch));
        }
    }
    EXPECT_THAT(sorts, ElementsAre("locked", "one_way", "secret", "shortcut"));
}

TEST(Latches, ByHandTheyAreToggledKeptAndChecked) {
    KeptLevel kept{levelOf(flowOf({{"a", "b"}, {"a", "c"}, {"c", "d"}}))};
    const Door& door = *std::ranges::find(kept.level.storeys[0].doors, "b", &Door::room);
    const auto click = [&](const Latch& part) { toggleLatch(kept.level, 0, door.tiles.origin(), part); };
    const Latch oneWay{.opensFrom = OpensFrom::Inside, .oneWay = true};
    click(oneWay);
    EXPECT_THAT(checkLevel(kept.level),
                ElementsAre(testing::Field(&Problem::message, HasSubstr("door of b opens only"))));
    click(oneWay);
    EXPECT_THAT(textOf(checkLevel(kept.level)), HasProblem("player_trapped"));
    for (const Latch& part : {Latch{{"red"}}, Latch{{"blue"}}, Latch{.secret = true}}) click(part);
    EXPECT_EQ(toText(door.latch), "red + blue lock, one-way, secret");
    EXPECT_TRUE(keptLevelFromJson(toJson(kept)).value().level == kept.level);
    for (const Latch& part : {Latch{{"red"}}, Latch{{"blue"}}, Latch{.secret = true}, oneWay}) click(part);
    EXPECT_TRUE(door.latch.isPlain());
}

TEST(Latches, TheManifestHasThemAndTheGraphAsAProjectDoes) {
    const Json document = everyDoor();
    const Json manifest = Json::parse(toManifest(levelOf(document), {}));
    using Unordered = nlohmann::json;
    EXPECT_EQ(Unordered(manifest["graph"]), Unordered(document["levels"]["level"]["graph"]));
    EXPECT_EQ(manifest["keys"], document["levels"]["level"]["keys"]);
    std::set<std::string> doors;
    for (const Json& door : manifest["doors"])
        doors.insert(
            Json{door["room"], door["lock"], door["locks"].size(), door["opens_from"], door["one_way"], door["secret"]}
                .dump());
    EXPECT_THAT(
        doors, testing::IsSupersetOf({R"(["z","small",4,"either",false,false])", R"(["c",null,0,"outside",true,false])",
                                      R"(["c",null,0,"inside",false,false])", R"(["d",null,0,"either",false,true])"}));
}

}  // namespace
}  // namespace oddfloor::test
