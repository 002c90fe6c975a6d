#include <rapidcheck.h>
#include <set>

#include "core/base/text_rows.h"
#include "core/export/glb/glb.h"
#include "core/project/room_template_json.h"
#include "core/rooms/checks/template_checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/navmesh.h"
#include "tests/support/scene_probe.h"

// Seeded and quick. For a longer run: RC_PARAMS="seed=7 max_success=2000" core_tests --gtest_filter='Properties.*'
namespace oddfloor::test {
namespace {

int anyFrom(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

Json anyRange(int least, int most) {
    const int first = anyFrom(least, most);
    return {first, anyFrom(first, most)};
}

/// A rectangle with odd or even sides, less up to two corners: an L, a T or an S.
Mask anyFloor() {
    const Size size{anyFrom(2, 9), anyFrom(2, 9)};
    Mask floor(Rect{1, 1, size.width, size.height}, 1);
    for (int cuts = anyFrom(0, 2); cuts > 0; --cuts) {
        const Rect corner{0, 0, anyFrom(1, size.width / 2), anyFrom(1, size.height / 2)};
        const auto flip = std::array{Transform::Turn0, Transform::Turn180, Transform::Mirror0, Transform::Mirror180}.at(
            anyFrom(0, 3));
        floor.fill(transformed(corner, size, flip).moved({1, 1}), 0);
    }
    return floor;
}

Json anyTemplateTry(const std::string& kind) {
    const Mask floor = anyFloor();
    Grid<char> tiles(floor.bounds().grown(1), ' ');
    Json objects = Json::array();
    for (const Point tile : floor.bounds())
        if (floor[tile]) tiles.fill(Rect::at(tile).grown(1), '#');
    for (const Point tile : tiles.bounds()) {
        if (tiles[tile] == '#')
            tiles[tile] = floor.valueOr(tile) ? '.' : std::string_view("###DDDWO").at(anyFrom(0, 7));
        if (tiles[tile] != '.') continue;
        for (const char* object : {"drawer", "enemy"})
            if (anyFrom(0, 9) == 0)
                objects.push_back({{"kind", object}, {"at", toJson(tile)}, {"chance", anyFrom(1, 2) / 2.0}});
    }
    return {{"kind", kind}, {"height", anyFrom(22, 45) / 10.0}, {"tiles", rowsFromGrid(tiles)}, {"objects", objects}};
}

Json anyTemplate(const std::string& kind) {
    while (true) {
        Problems problems;
        Json json = anyTemplateTry(kind);
        if (!hasErrors(checkTemplate(readTemplate(kind, json, problems), builtInCatalog()))) return json;
    }
}

Json anyProject() {
    Json document = minimal();
    for (const char* kind : {"end", "odd", "odd"})
        document["templates"]["random_" + std::to_string(document["templates"].size())] = anyTemplate(kind);
    const int width = anyFrom(26, 33);
    const auto anyChance = [] { return anyFrom(0, 4) / 4.0; };
    document["levels"]["floor_13"] = {{"size", {width, anyFrom(26, 33)}},
                                      {"seed", anyFrom(0, 1'000'000)},
                                      {"anchor", anyFrom(0, width - 1)},
                                      {"rooms",
                                       {{"odd", {{"count", anyRange(1, 7)}, {"doors", {1, anyFrom(1, 8)}}}},
                                        {"drawer", {{"count", anyRange(0, 1)}, {"doors", anyRange(1, 5)}}}}},
                                      {"corridors",
                                       {{"system", anyFrom(0, 1) == 0 ? "routed" : "grown"},
                                        {"branching", anyChance()},
                                        {"turning", anyChance()},
                                        {"keep_ends", anyChance()},
                                        {"extra_links", anyChance()},
                                        {"turn_cost", anyFrom(0, 5)},
                                        {"reuse_discount", anyChance()},
                                        {"halls", anyChance()},
                                        {"dead_ends", anyChance() / 4},
                                        {"merge", anyChance()}}},
                                      {"enemies", {{"count", {0, 50}}}},
                                      {"collectibles", {{"count", {0, 5}}}}};
    document["factions"]["any"] = {{"barricade_chance", 1},
                                   {"drawers", anyFrom(1, 3)},
                                   {"barricade_style", anyFrom(0, 1) == 0 ? "drawers" : "portable"}};
    return document;
}

Level anyLevel(const Strings& rules = {}) {
    const Json document = withRules(anyProject(), rules);
    RC_LOG() << formatJson(document);
    Outcome outcome = attempt(document, document["levels"]["floor_13"]["seed"].get<Seed>());
    RC_LOG() << textOf(outcome.problems);
    RC_ASSERT(outcome.ok());
    return std::move(outcome.level);
}

template <class Property>
void expectAlways(int cases, const Property& property) {
    rc::detail::TestParams params = rc::detail::configuration().testParams;
    if (!std::getenv("RC_PARAMS")) {
        params.seed = 1;
        params.maxSuccess = cases;
    }
    params.disableShrinking = true;
    const rc::detail::TestResult result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), params);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>());
    if (rc::detail::FailureResult failure; result.match(failure)) ADD_FAILURE() << failure.description;
}

void assertMargins(const Level& level) {
    std::map<Point, std::string> owners;
    for (const Room& room : level.storeys[0].rooms)
        for (const Point tile : room.tiles.bounds())
            if (room.kind != kStartKind && room.tiles[tile] != Structure::Outside)
                RC_ASSERT(owners.emplace(cellOf(tile), room.id).first->second == room.id);
    for (const auto& [cell, id] : owners) {
        for (const Point around : Rect::at(cell).grown(1)) {
            RC_ASSERT(Rect::at({}, level.size).contains(around));
            if (owners.contains(around)) RC_ASSERT(owners.at(around) == id);
        }
    }
}

void assertCorridorsAreOneNetwork(const Level& level) {
    std::map<Point, DirSet> open;
    for (const Corridor& corridor : level.storeys[0].corridors) open[corridor.cell] = corridor.open;
    for (const Door& door : level.storeys[0].doors) {
        RC_ASSERT(open.at(door.outsideCell()).has(opposite(door.facing)));
        open.at(door.outsideCell()).remove(opposite(door.facing));
    }
    std::set<Point> reached{open.begin()->first};
    for (std::vector<Point> pending{open.begin()->first}; !pending.empty();) {
        const Point cell = pending.back();
        pending.pop_back();
        for (const Dir dir : kDirs) {
            if (!open.at(cell).has(dir)) continue;
            RC_ASSERT(open.at(cell + dir).has(opposite(dir)));
            if (reached.insert(cell + dir).second) pending.push_back(cell + dir);
        }
    }
    RC_ASSERT(reached.size() == open.size());
}

TEST(Properties, RandomShapesAndRulesGiveSoundLevels) {
    expectAlways(150, [] {
        const Level level = anyLevel();
        assertMargins(level);
        assertCorridorsAreOneNetwork(level);
    });
}

TEST(Properties, SoDoTheyOnAGrid) {
    expectAlways(100, [] {
        RC_ASSERT(
            anyLevel({"method=grid", "size=[47,47]", "grid.square=9", "grid.overrides=0.15"}).storeys[0].rooms.size() >
            2U);
    });
}

TEST(Properties, TheirExportsCanBeWalked) {
    expectAlways(15, [] { RC_ASSERT(markersOutOfReach(importGlb(toGlb(anyLevel()))) == Strings()); });
}

TEST(Properties, TheirScenesAreClosedAndModular) {
    expectAlways(10, [] { RC_ASSERT(faultsOfScene(anyLevel()) == Strings()); });
}

}  // namespace
}  // namespace oddfloor::test
