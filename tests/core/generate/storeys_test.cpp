#include "tests/support/storeys.h"

#include "core/level/connectors.h"
#include "core/metrics/metrics.h"
#include "core/nav/patrols.h"
#include "core/nav/route.h"
#include "core/project/pin_json.h"
#include "core/project/project_json.h"
#include "core/validate/level_checks.h"

namespace oddfloor::test {
namespace {

using testing::Each;

std::vector<int> countsByStorey(const Level& level, std::string_view kind) {
    std::vector<int> counts(level.storeys.size());
    for (const auto& room : roomsOfKind(level, kind)) ++counts[room.storey];
    return counts;
}

TEST(Storeys, EveryMethodLeadsFromTheGroundToTheTop) {
    for (const Json& document : everyMethodOnStoreys()) {
        for (Seed seed = 1; seed <= 12; ++seed) {
            const Level level = levelOf(document, seed);
            ASSERT_EQ(level.storeyCount(), 3) << level.name;
            EXPECT_EQ(level.storeys[2].elevation, 2 * (level.corridorHeight + 20));
            const std::vector<Location> route = LevelIndex(level).playedRoute();
            EXPECT_EQ(route.front().storey, 0) << level.name;
            EXPECT_EQ(route.back().storey, 2) << level.name;
        }
    }
}

TEST(Storeys, StairwellsAndLiftsAreAsManyAsAskedForAndLineUp) {
    for (const Json& document : everyMethodOnStoreys({"storeys.stairwells=2", "storeys.lifts=1"})) {
        if (readProject(document).levels[0].traits.takesGraph) continue;
        const Level level = levelOf(document);
        std::map<std::string, std::vector<Rect>> shafts;
        for (const Connector& connector : level.connectors) shafts[connector.shaft].push_back(connector.tiles);
        EXPECT_THAT(keysOf(shafts), ElementsAre("lift_1", "stairwell_1", "stairwell_2")) << level.name;
        for (const auto& [id, tiles] : shafts) EXPECT_THAT(tiles, ElementsAre(tiles[0], tiles[0])) << level.name;
    }
}

TEST(Storeys, StairsHaveHeadroomAndEasyStepsAtAnyHeight) {
    for (const char* height : {"2", "2.5", "3", "3.3", "4.7", "20"}) {
        const Level level =
            levelOf(minimal({"storeys.count=2", "door_height=2", std::string("wall_height=") + height}));
        const LevelMap map(level);
        const Movement movement(map);
        const std::vector<Location> route = shortestRoute(map);
        for (const Location at : route) {
            const Surface& surface = map[at.storey].surfacesAt(at.spot.tile).front();
            EXPECT_LE(surface.rise, 80) << height;
            EXPECT_GE(surface.ceiling - surface.floor - surface.rise, 200) << height;
            movement.forEachMove(at, [&](const Move& move) { EXPECT_EQ(move.gait, Gait::Walk) << height; });
        }
    }
}

TEST(Storeys, RoomsAreDealtEvenlyOverTheStoreysOfTheirRule) {
    for (const Json& document :
         {minimal({"rooms.drawer.count=0"}), minimal({"method=grid", "size=[48,48]", "rooms.drawer.count=0"})}) {
        for (Seed seed = 1; seed <= 8; ++seed) {
            const auto countsWith = [&](const std::string& rule) {
                return countsByStorey(
                    levelOf(withRules(document, {"storeys.count=4", "enemies.count=0", "rooms.office=" + rule}), seed),
                    "office");
            };
            EXPECT_THAT(countsWith(R"({"count": 8})"), ElementsAre(2, 2, 2, 2));
            EXPECT_THAT(countsWith(R"({"count": 6, "storeys": [3, 1]})"), ElementsAre(0, 3, 0, 3));
            EXPECT_THAT(countsWith(R"({"count": 3, "storeys": [0, 2], "per_storey": true})"), ElementsAre(3, 0, 3, 0));
            EXPECT_THAT(countsWith(R"({"count": [2, 3], "per_storey": true})"), Each(testing::AnyOf(2, 3)));
        }
    }
}

TEST(Storeys, TheStartAndTheEndGoWhereTheirRulesSay) {
    for (const Json& document : {minimal(), sample("hotel"), sample("realm"), levelAlone(sample("heist"), "sockets")}) {
        const Level level =
            levelOf(withRules(document, {"storeys.count=3", "rooms.start.storeys=[2]", "rooms.end.storeys=1"}));
        EXPECT_EQ(locationOf(level, MarkerKind::Start)->storey, 2) << level.name;
        EXPECT_EQ(locationOf(level, MarkerKind::Exit)->storey, 1) << level.name;
    }
}

TEST(Storeys, AHighRoomRisesAsAnAtriumWithAGalleryOnEachStoreyThatItReaches) {
    for (const char* method : {"method=matrix", "method=grid"}) {
        const Level level = levelOf(withHighHall(8, {method, "size=[48,48]", "storeys.count=4"}));
        EXPECT_THAT(countsByStorey(level, "gallery"), ElementsAre(0, 1, 1, 0));
        const Rect floor = roomsOfKind(level, "hall")[0]->tiles.extent(Structure::Outside);
        const LevelMap map(level);
        for (const auto& gallery : roomsOfKind(level, "gallery")) {
            EXPECT_TRUE(floor.contains(gallery->well));
            EXPECT_EQ(gallery->well.size(), (Size{4, 4}));
            const Point edge = gallery->well.origin() + Dir::West;
            EXPECT_TRUE(map[gallery.storey].wallAt(edge, Dir::East)->railing);
            EXPECT_TRUE(map.isFree({gallery.storey, {edge}}));
            EXPECT_FALSE(map.isFree({gallery.storey, {gallery->well.origin()}}));
        }
    }
    EXPECT_THAT(roomsOfKind(levelOf(withHighHall(3.2, {"storeys.count=2"})), "gallery"), IsEmpty());
    EXPECT_EQ(roomsOfKind(levelOf(withHighHall(8, {})), "hall")[0]->height, 800);
}

TEST(Storeys, AFlowsNodesLieOnTheirStoreysAndItsLinksClimb) {
    const Level level = levelOf(minimal({"method=flow", "storeys.count=3", R"(graph={
        "nodes": {"in": {"kind": "start"}, "up": {"kind": "office", "storey": 2}, "on": {"kind": "office"}, "out": {"kind": "end", "storey": 1}},
        "links": [{"from": "in", "to": "up"}, {"from": "up", "to": "on"}, {"from": "on", "to": "out", "lift": true}]})",
                                         "enemies.count=0"}));
    for (const auto& [id, storey] : {std::pair{"in", 0}, {"up", 2}, {"on", 2}, {"out", 1}})
        EXPECT_EQ(firstOf(level, &Storey::rooms, id, &Room::id)->storey, storey) << id;
    Strings connectors;
    for (const Connector& one : level.connectors) connectors.push_back(one.shaft + ' ' + std::to_string(one.from));
    EXPECT_THAT(connectors, ElementsAre("lift_1 1", "stairwell_1 0", "stairwell_1 1"));
}

TEST(Storeys, PinningARoomUpstairsKeepsTheLevel) {
    for (const char* method : {"method=matrix", "method=grid"}) {
        Json document = minimal({method, "size=[40,40]", "storeys.count=3"});
        const Project project = readProject(document);
        const Outcome before = generate(project, project.levels[0], 1, {.wantsPins = true});
        const Pin& pin = *std::ranges::find_if(before.pins, [](const Pin& one) { return one.storey == 1; });
        setAt(document, pinPath(project.levels[0].name, pin.id), toJson(pin));
        EXPECT_EQ(hashOf(levelOf(document)), hashOf(before.level)) << method;
        for (Seed seed = 2; seed <= 8; ++seed) {
            const Level level = levelOf(document, seed);
            EXPECT_EQ(firstOf(level, &Storey::rooms, pin.id, &Room::id)->storey, 1);
        }
    }
}

TEST(Storeys, KeysEnemiesPickupsAndPatrolsSpreadOverThem) {
    std::map<MarkerKind, std::set<int>> storeys;
    for (Seed seed = 1; seed <= 10; ++seed) {
        const Level level =
            levelOf(sample("heist", {"storeys.count=3", "locks.count=3", "collectibles.count=5"}), seed);
        for (const auto& marker : everyOf(level, &Storey::markers)) storeys[marker->kind].insert(marker.storey);
        const LevelMap map(level);
        for (const PatrolPath& patrol : patrolPathsOf(map)) EXPECT_EQ(patrol.path.front(), patrol.path.back());
    }
    for (const MarkerKind kind : {MarkerKind::Key, MarkerKind::Enemy, MarkerKind::Collectible, MarkerKind::Waypoint,
                                  MarkerKind::Trap, MarkerKind::Prop})
        EXPECT_THAT(storeys[kind], ElementsAre(0, 1, 2)) << nameOf(kind);
}

TEST(Storeys, EachHasItsOwnHandPaint) {
    const Level level = levelOf(minimal({"storeys.count=3", "anomalies.painter=none", R"(anomalies.map=["S"])",
                                         R"(anomalies.upper_maps={"2": ["T"]})"}));
    EXPECT_EQ(level.anomalyAt(0, {0, 0}), Anomaly::Space);
    EXPECT_EQ(level.anomalyAt(1, {0, 0}), Anomaly::Plain);
    EXPECT_EQ(level.anomalyAt(2, {0, 0}), Anomaly::Time);
}

TEST(Storeys, SeamsObeyTheirPlacementAndStairsKeepClearOfWhatIsAbove) {
    for (const char* placement : {"anywhere", "on_route", "off_route", "unavoidable"})
        for (Seed seed = 1; seed <= 4; ++seed)
            EXPECT_EQ(countOf(levelOf(minimal({"storeys.count=2", "storeys.stairwells=2", "anomalies.loops=1",
                                               "anomalies.stairs=1", "anomalies.portals=1",
                                               std::string("anomalies.placement=") + placement}),
                                      seed),
                              &Storey::seams),
                      3);
}

TEST(Storeys, RulesThatCannotWorkAreRefused) {
    EXPECT_THAT(refusalOf(minimal({"storeys.count=2", "storeys.stairwells=0"})), HasProblem("storeys_apart"));
    EXPECT_THAT(refusalOf(minimal({"storeys.count=2", "rooms.office.storeys=[2]"})),
                HasProblem("no_such_storey", "levels.floor_13.rooms.office.storeys"));
    EXPECT_THAT(refusalOf(minimal({"storeys.count=250", "size=[100,100]"})), HasProblem("past_limit"));
    EXPECT_THAT(refusalOf(sample("hotel", {"storeys.count=2", "storeys.lifts=6"})), HasProblem("no_room_for_shaft"));
    EXPECT_THAT(
        refusalOf(sample("halls", {"storeys.count=2", R"(boxes={"low": {"height": 5}, "high": {"storey": 1}})"})),
        HasProblem("storeys_overlap"));
    EXPECT_THAT(refusalOf(minimalWith("levels.floor_13.anomalies.upper_maps", R"({"01": []})")),
                HasProblem("bad_name"));
}

TEST(Storeys, TheChecksFindWhatIsBrokenBetweenThem) {
    const Level sound = levelOf(withHighHall(6, {"storeys.count=2"}));
    const auto problemsAfter = [&](auto change) {
        Level level = sound;
        change(level);
        return textOf(checkLevel(level));
    };
    EXPECT_THAT(problemsAfter([](Level& level) { level.connectors.clear(); }), HasProblem("unreachable"));
    EXPECT_THAT(problemsAfter([](Level& level) { level.connectors[0].tiles.x += 40; }), HasProblem("bad_connector"));
    EXPECT_THAT(
        problemsAfter([](Level& level) { firstOf(level, &Storey::rooms, "hall", &Room::kind).value()->height = 600; }),
        HasProblem("storeys_overlap"));
    EXPECT_THAT(problemsAfter([](Level& level) {
                    firstOf(level, &Storey::rooms, "gallery", &Room::kind).value()->well.width += 9;
                }),
                HasProblem("bad_well"));
}

TEST(Locks, AMethodThatMakesItsOwnRoomsLocksAKindToo) {
    for (const auto& [name, kind, keyIn] :
         {std::tuple{"heist", "servers", "cubicles"}, {"halls", "end", "courtyard"}}) {
        const std::string rule = std::string("rooms.") + kind;
        const Level level = levelOf(sample(name, {"locks.count=0", rule + ".locked=true", rule + ".key_in=" + keyIn}));
        EXPECT_GT(countOf(level, &Storey::markers, MarkerKind::Key, &Marker::kind), 0);
        for (const auto& key : everyOf(level, &Storey::markers))
            EXPECT_TRUE(key->kind != MarkerKind::Key ||
                        firstOf(level, &Storey::rooms, key->room, &Room::id).value()->kind == keyIn);
    }
    EXPECT_THAT(textOf(attempt(sample("heist", {"rooms.sever.locked=true"})).problems),
                AllOf(HasProblem("unknown_kind"), HasSubstr("servers")));
}

TEST(Locks, AKindOfRoomIsLockedAndItsKeysLieInTheKindThatItNames) {
    for (Seed seed = 1; seed <= 20; ++seed) {
        const Outcome outcome = attempt(minimal({"storeys.count=2", "locks.count=1", "rooms.drawer.count=2",
                                                 "rooms.drawer.locked=true", "rooms.drawer.key_in=office"}),
                                        seed);
        ASSERT_THAT(outcome.problems, IsEmpty());
        const Level& level = outcome.level;
        EXPECT_EQ(countOf(level, &Storey::markers, MarkerKind::Key, &Marker::kind), 3);
        for (const auto& room : roomsOfKind(level, "drawer")) {
            for (const Door& door : level.storeys[room.storey].doors)
                EXPECT_EQ(door.room == room->id, lockOf(door) == room->id);
            EXPECT_THAT(firstOf(level, &Storey::markers, room->id, lockOpenedBy).value()->room,
                        testing::StartsWith("office_"));
        }
    }
    EXPECT_THAT(refusalOf(minimal({"rooms.drawer.locked=true", "rooms.drawer.key_in=ofice"})),
                AllOf(HasProblem("no_room_for_key"), HasSubstr("office")));
}

}  // namespace
}  // namespace oddfloor::test
