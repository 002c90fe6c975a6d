#include <fmt/format.h>

#include "core/metrics/shape.h"
#include "core/nav/level_index.h"
#include "core/nav/route.h"
#include "core/nav/tile_map.h"
#include "core/project/project_json.h"
#include "core/scene/scene.h"
#include "tests/support/fixtures.h"
#include "tests/support/flow_graphs.h"
#include "tests/support/room_graph.h"

namespace oddfloor::test {
namespace {

Json& graphIn(Json& document) {
    return document["levels"]["level"]["graph"];
}

Problem firstRefusalOf(const Json& document) {
    return refusalOf(document).empty() ? Problem{} : attempt(document).firstError();
}

TEST(Flow, LaysOutRandomPlanarGraphsExactly) {
    for (Seed seed = 1; seed <= 60; ++seed) {
        Random random{StreamKey(seed)};
        const Links links = randomPlanarLinks(seed % 10 == 0 ? 100 : random.in({2, 60}), random.in({0, 10}), seed);
        EXPECT_EQ(linksOnTiles(levelOf(flowOf(links), seed)), links) << seed;
    }
}

TEST(Flow, LaysOutGraphsThatNoLatticeHolds) {
    const Links tetrahedron{{"a", "b"}, {"a", "c"}, {"a", "d"}, {"b", "c"}, {"b", "d"}, {"c", "d"}};
    Links wheel;
    for (int i = 0; i < 6; ++i)
        wheel.insert(
            {{"hub", fmt::format("r{}", i)}, std::minmax({fmt::format("r{}", i), fmt::format("r{}", (i + 1) % 6)})});
    for (const Links& links : {tetrahedron, wheel})
        for (Seed seed = 1; seed <= 20; ++seed) EXPECT_EQ(linksOnTiles(levelOf(flowOf(links), seed)), links) << seed;
}

TEST(Flow, NothingThatIsPlacedLaterStandsOnAnObstacleOrBarsItsWay) {
    Json document =
        withRules(levelAlone(office(), "boss_run"), {"collectibles.count=200", "stealth.on=true", "enemies.count=12"});
    for (Json& faction : document["factions"])
        faction.update({{"barricade_chance", 1}, {"barricade_style", "portable"}});
    for (Seed seed = 1; seed <= 20; ++seed) {
        const Level level = levelOf(document, seed);
        const TileMap map(level, 0);
        for (const Marker& marker : level.storeys[0].markers)
            EXPECT_EQ(map.roleAt(marker.at), ObjectRole::Furniture) << marker.id;
    }
}

TEST(Flow, MayHaveSeveralExitsAndTwoKeysToOneLock) {
    Json document = minimal({"method=flow", "enemies.count=0"});
    document["templates"]["plain"] = flowOf({{"a", "b"}})["templates"]["room"];
    document["templates"]["plain"]["kind"] = "plain";
    document["levels"]["floor_13"]["graph"] = Json::parse(R"({
        "nodes": {"a": {"kind": "start"}, "hub": {"kind": "plain", "key": "red"}, "far": {"kind": "end"},
                  "corridor": {"kind": "plain", "key": "red"}, "near": {"kind": "end"}, "next": {"kind": "plain"}},
        "links": [{"from": "a", "to": "hub"}, {"from": "hub", "to": "near", "lock": "red"}, {"from": "hub", "to": "corridor"},
                  {"from": "corridor", "to": "next"}, {"from": "next", "to": "far"}]})");
    for (Seed seed = 1; seed <= 10; ++seed) {
        const Level level = levelOf(document, seed);
        ASSERT_EQ(markersOf(level, MarkerKind::Exit).size(), 2);
        EXPECT_EQ(markersOf(level, MarkerKind::Key).size(), 2);
        const TileMap map(level, 0);
        EXPECT_EQ(map.roomAt(shortestRoute(LevelMap(level)).back().spot.tile)->id, "near");
        std::set<std::string> ids;
        for (const Piece& piece : buildScene(level).pieces) ASSERT_TRUE(ids.emplace(piece.id).second) << piece.id;
    }
}

TEST(Flow, AChainNeverHasOneTemplateTwiceInARow) {
    for (Seed seed = 1; seed <= 20; ++seed) {
        const Level level = levelOf(levelAlone(office(), "boss_run"), seed);
        for (const auto& [from, to] : linksOnTiles(level))
            EXPECT_NE(roomOf(level, from).templateName, roomOf(level, to).templateName);
    }
}

TEST(Flow, MoreEnemiesThanItsRoomsHavePointsForAreRefused) {
    EXPECT_EQ(firstRefusalOf(withRules(flowOf({{"a", "b"}}), {"enemies.count=50"})).place.path.back(), "count");
}

TEST(Flow, ARareTemplateStaysRareInAChain) {
    Json document = flowOf({{"a", "b"}, {"b", "c"}, {"c", "d"}, {"d", "e"}});
    document["templates"]["rare"] = document["templates"]["room"];
    document["templates"]["room"]["weight"] = 9;
    int64_t rare = 0;
    for (Seed seed = 1; seed <= 60; ++seed)
        rare += std::ranges::count(levelOf(document, seed).storeys[0].rooms, "rare", &Room::templateName);
    // A tenth of 300 rooms, within three standard deviations.
    EXPECT_NEAR(rare, 30, 16);
}

TEST(Flow, ASingleNodeHasTheStartAndTheExit) {
    Json document = flowOf({});
    graphIn(document) = {{"nodes", {{"only", {{"kind", "room"}}}}}};
    const Level level = levelOf(document);
    EXPECT_EQ(markersOf(level, MarkerKind::Exit).at(0).room, "only");
    EXPECT_THAT(level.storeys[0].corridors, IsEmpty());
}

TEST(Flow, EveryRoomOfTheOfficeCanBeTheOnlyNode) {
    Json document = levelAlone(office(), "boss_battle");
    document["levels"].front().erase("boss");
    for (const std::string& name : keysAt(document, {"templates"})) {
        document["levels"].front()["graph"] = {{"nodes", {{"only", {{"template", name}}}}}};
        const Project project = readProject(document);
        for (Seed seed = 1; seed <= 5; ++seed)
            EXPECT_THAT(generate(project, project.levels[0], seed).problems, IsEmpty()) << name;
    }
}

TEST(Flow, NeitherTheOrderInTheFileNorThePlacesInTheEditorDecideAnything) {
    Json document = flowOf(randomPlanarLinks(12, 3, 1));
    const std::string before = hashOf(levelOf(document));
    std::reverse(graphIn(document)["links"].begin(), graphIn(document)["links"].end());
    graphIn(document)["nodes"]["n3"]["at"] = {500, 20};
    EXPECT_EQ(hashOf(levelOf(document)), before);
}

TEST(Flow, KeepsWithinASizeOrSaysThatItCannot) {
    const Json document = flowOf(randomPlanarLinks(12, 2, 1));
    for (Seed seed = 1; seed <= 10; ++seed) {
        const Level level = levelOf(withRules(document, {"size=[36,30]"}), seed);
        EXPECT_TRUE(level.bounds() == tilesOf(Rect{0, 0, 36, 30}));
    }
    EXPECT_THAT(textOf(firstRefusalOf(withRules(document, {"size=[10,10]"}))),
                HasProblem("too_little_room", "levels.level.size"));
}

TEST(Flow, AHubOfTwentyLinksIsLaidOutAtOnce) {
    Links links;
    for (int leaf = 0; leaf < 20; ++leaf) links.emplace("hub", "leaf_" + std::to_string(leaf));
    Json document = flowOf(links);
    const std::string wall = "O#DD##DD##DD##DD##DD##DD#O";
    Strings tiles{wall};
    for (const char side : wall.substr(1, wall.size() - 2))
        tiles.push_back(side + std::string(wall.size() - 2, '.') + side);
    tiles.push_back(wall);
    document["templates"]["hub"] = {{"kind", "hub"}, {"tiles", tiles}};
    document["levels"].front()["graph"]["nodes"]["hub"] = {{"kind", "hub"}};
    for (Seed seed = 1; seed <= 10; ++seed) {
        const Outcome outcome = attempt(document, seed);
        EXPECT_EQ(outcome.attempts, 1);
        EXPECT_EQ(linksOnTiles(outcome.level), links);
    }
}

TEST(Flow, NoCorridorOfAMeshWanders) {
    Links links;
    const auto name = [](int x, int y) { return std::to_string(x) + '_' + std::to_string(y); };
    for (const Point room : Rect{0, 0, 6, 5}) {
        if (room.x > 0) links.emplace(name(room.x - 1, room.y), name(room.x, room.y));
        if (room.y > 0) links.emplace(name(room.x, room.y - 1), name(room.x, room.y));
    }
    for (Seed seed = 1; seed <= 40; ++seed) {
        const Level level = levelOf(flowOf(links), seed);
        EXPECT_LE(longestCorridor(TileMap(level, 0)), 60) << seed;
    }
}

TEST(Flow, NamesOnlyLinksWhoseRemovalWouldHelp) {
    // With a - x doubled by a way round, taking out either of the two leaves the other.
    Links links{{"a", "round"}, {"round", "x"}};
    for (const char* house : {"a", "b", "c"})
        for (const char* well : {"x", "y", "z"}) links.emplace(house, well);
    EXPECT_THAT(firstRefusalOf(flowOf(links)).message, AllOf(HasSubstr(": a - y, a - z"), Not(HasSubstr("round"))));
}

TEST(Flow, NamesTheLinksThatCross) {
    Links links{{"a", "spur"}};
    for (const char* house : {"a", "b", "c"})
        for (const char* well : {"x", "y", "z"}) links.emplace(house, well);
    const Problem problem = firstRefusalOf(flowOf(links));
    EXPECT_THAT(problem.message, AllOf(HasSubstr("any one of these links: a - x, a - y"), Not(HasSubstr("spur"))));
    EXPECT_EQ(problem.place.path, linkPath("level", 9));
}

TEST(Flow, NamesANodeWithMoreLinksThanDoors) {
    Links links;
    for (int i = 0; i < 9; ++i) links.emplace("hub", fmt::format("r{}", i));
    const Problem problem = firstRefusalOf(flowOf(links));
    EXPECT_THAT(problem.message, HasSubstr("Node hub has 9 links"));
    EXPECT_EQ(problem.place.path, nodePath("level", "hub"));
}

TEST(Flow, AKeyMustLieBeforeItsLock) {
    Json document = flowOf({{"a", "b"}, {"a", "side"}, {"b", "c"}});
    graphIn(document)["links"][0]["lock"] = "red";
    EXPECT_THAT(textOf(firstRefusalOf(document)), HasProblem("lock_without_key", "levels.level.graph.links.0"));
    graphIn(document)["nodes"]["c"]["key"] = "red";
    EXPECT_EQ(firstRefusalOf(document).place.path, nodePath("level", "c"));

    graphIn(document)["nodes"]["c"].erase("key");
    graphIn(document)["nodes"]["side"]["key"] = "red";
    const Level level = levelOf(document);
    EXPECT_EQ(markersOf(level, MarkerKind::Key).at(0).room, "side");
    EXPECT_EQ(std::ranges::find(level.storeys[0].doors, "red", lockOf)->room, "b");
    EXPECT_GT(LevelIndex(level).playedRoute().size(), shortestRoute(LevelMap(level)).size());
}

TEST(Flow, ALockOnACircuitIsAShortcut) {
    Json document = flowOf({{"a", "b"}, {"a", "c"}, {"b", "c"}});
    graphIn(document)["links"][0]["lock"] = "red";
    graphIn(document)["nodes"]["b"]["key"] = "red";
    EXPECT_THAT(attempt(document).problems, IsEmpty());
}

TEST(Flow, NamesEachSlipInAGraph) {
    const auto messageAfter = [](const char* path, const Json& value) {
        Json document = flowOf({{"a", "b"}, {"b", "c"}});
        graphIn(document)[Json::json_pointer(path)] = value;
        return firstRefusalOf(document).message;
    };
    EXPECT_EQ(messageAfter("/links/0/to", "q"), "There is no node \"q\".");
    EXPECT_EQ(messageAfter("/links/0/to", "a"), "This link joins a to itself.");
    EXPECT_EQ(messageAfter("/links/1/to", "a"), "b and a are linked twice.");
    EXPECT_EQ(messageAfter("/nodes/d", {{"kind", "room"}}), "No links lead from a to node d.");
    EXPECT_EQ(messageAfter("/nodes/a", Json::object()), "Node a has neither a kind nor a template.");
    EXPECT_THAT(messageAfter("/nodes/a/kind", "rooom"), HasSubstr("no template of that kind"));
    EXPECT_THAT(messageAfter("/nodes/a/template", "nowhere"), HasSubstr("there is none"));
}

}  // namespace
}  // namespace oddfloor::test
