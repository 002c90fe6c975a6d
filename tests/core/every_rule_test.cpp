#include "core/level/level_json.h"
#include "core/project/catalog.h"
#include "core/project/faction_json.h"
#include "core/project/level_rules_json.h"
#include "core/project/project_json.h"
#include "tests/support/fixtures.h"

// No setting may be one that is quietly ignored. A new field fails here until it has a case.
namespace oddfloor::test {
namespace {

struct Case {
    /// JSON.
    std::string value;
    /// What must be set for the field to count, as PATH=VALUE below the same owner.
    Strings given{};
    /// In place of the table's own document: one whose first level has a use for the field.
    Json document = Json::object();
};

using Cases = std::map<std::string_view, Case>;

std::string hashesOf(const Json& document) {
    const Project project = readProject(document);
    const PreparedRules prepared = prepareRules(project, project.levels[0]);
    std::string hashes;
    for (Seed offset = 0; offset < 6; ++offset) {
        const Outcome outcome = generate(prepared, project.levels[0].seed + offset);
        EXPECT_TRUE(outcome.ok()) << textOf(outcome.problems);
        hashes += hashOf(outcome.level);
    }
    return hashes;
}

void expectEachToMatter(Fields table, const Json& document, const std::string& owner, const Cases& cases) {
    for (const Field& field : table) {
        // These two keys are no rules; their own tests show that they change nothing.
        if (field.key == "stars" || field.key == "set_aside") continue;
        // Signs are no part of the hash; see Signs.AreAThemesToChange.
        if (field.key.starts_with("signs.")) continue;
        SCOPED_TRACE(field.key);
        ASSERT_TRUE(cases.contains(field.key));
        const Case& change = cases.at(field.key);
        Json before = change.document.empty() ? document : change.document;
        JsonPath path = below({}, owner);
        if (!change.document.empty()) path[1] = keysAt(before, {"levels"}).front();
        const auto set = [&](Json& json, std::string_view key, std::string_view value) {
            if (key == "method")
                json = withRules(json, {"method=" + std::string(value)});
            else
                setAt(json, below(path, key), Json::parse(value));
        };
        for (const std::string& given : change.given)
            set(before, given.substr(0, given.find('=')), given.substr(given.find('=') + 1));
        Json after = before;
        set(after, field.key, change.value);
        EXPECT_NE(hashesOf(after), hashesOf(before));
    }
}

TEST(EveryRule, OfALevelChangesTheResult) {
    const Strings grid{R"(method="grid")", "size=[48,48]"};
    const Strings grown{R"(corridors.system="grown")"};
    const Strings noise{R"(anomalies.painter="noise")"};
    const Json heist = sample("heist");
    const Json tower = sample("tower");
    const Json battle = levelAlone(office(), "boss_battle");
    const Json mission = levelAlone(office(), "mission");
    const Json kept = toJson(KeptLevel{levelOf(minimal())});
    expectEachToMatter(
        levelFields(), office(), "levels.showcase",
        {{"method", {R"("grid")", {"size=[48,48]"}}},
         {"size", {"[37,32]"}},
         {"seed", {"100"}},
         {"anchor", {"5"}},
         {"wall_height", {"4"}},
         {"door_height", {"2"}},
         {"storeys.count", {"2"}},
         {"storeys.stairwells", {"2", {"storeys.count=2"}}},
         {"storeys.lifts", {"1", {"storeys.count=2"}}},
         {"sockets.repeats", {"true", {}, levelAlone(heist, "sockets")}},
         {"anomalies.upper_maps", {R"({"1": ["TT"]})", {"storeys.count=2"}}},
         {"entrance.type", {R"("back")"}},
         {"entrance.back_route", {R"("office")", {R"(entrance.type="back")"}}},
         {"grid.square", {"9", {grid[0], "size=[56,56]"}}},
         {"grid.overrides", {"0.2", grid}},
         {"grid.squares", {R"(["X", "", ""])", grid}},
         {"figure_eight.squares", {"[6,5]", {}, sample("hotel")}},
         {"figure_eight.lap", {"2", {}, sample("hotel")}},
         {"growth.branching", {"0.9", {}, sample("realm")}},
         {"growth.circuits", {"0", {}, sample("realm")}},
         {"sockets.layouts", {R"(["ring"])", {}, levelAlone(heist, "sockets")}},
         {"hallways.share", {"0.05", {}, heist}},
         {"hallways.width", {"2", {}, heist}},
         {"hallways.room_size", {"[4,8]", {}, heist}},
         {"hallways.size_step", {"0", {"difficulty=4"}, heist}},
         {"hallways.second_doors", {"0", {}, heist}},
         {"hallways.themes", {R"(["servers"])", {}, heist}},
         {"hallways.start_theme", {R"("servers")", {}, heist}},
         {"hallways.end_theme", {R"("servers")", {}, heist}},
         {"hallways.blocks", {"0.1", {}, heist}},
         {"boxes", {R"({"one": {"at": [2, 2]}, "two": {"at": [20, 20]}})", {}, sample("halls")}},
         {"graph.nodes",
          {R"({"lobby": {"kind": "start"}, "arena": {"kind": "office"}, "lifts": {"kind": "end"}})", {}, battle}},
         {"graph.links", {R"([{"from": "lobby", "to": "lifts"}, {"from": "lifts", "to": "arena"}])", {}, battle}},
         {"thin_walls", {"true"}},
         {"building.outline", {R"("u")", {}, tower}},
         {"building.cells",
          {Json(Strings(7, std::string(50, '#'))).dump(),
           {R"(building.outline="painted")", "building.cells=" + Json(Strings(7, std::string(48, '#'))).dump()},
           tower}},
         {"building.spare_themes", {R"(["ward"])", {}, tower}},
         {"corridors.width", {"2", {"size=[48,48]"}}},
         {"corridors.blocks", {"0.1"}},
         {"furnishing.walls", {"0.05"}},
         {"furnishing.surfaces", {"0.3"}},
         {"flow.spacing", {"9", {}, battle}},
         {"mission.rooms", {"30", {}, mission}},
         {"mission.kinds", {R"(["office"])", {}, mission}},
         {"mission.side_paths", {"1", {}, mission}},
         {"mission.locks", {"1", {}, mission}},
         {"mission.keys", {R"(["amber"])", {}, mission}},
         {"mission.cycles", {"1", {}, mission}},
         {"mission.patterns.two_ways", {"50", {}, mission}},
         {"mission.patterns.lock_and_key", {"50", {}, mission}},
         {"mission.patterns.hidden_shortcut", {"50", {}, mission}},
         {"mission.patterns.goal_seen_early", {"50", {}, mission}},
         {"mission.patterns.blocked_retreat", {"50", {}, mission}},
         {"mission.patterns.false_goal", {"50", {}, mission}},
         {"mission.false_goal", {R"("atrium")", {"mission.patterns.false_goal=50"}, mission}},
         {"locks.switches", {"1", {"locks.count=1"}}},
         {"keys", {R"({"red": {"consumed": true}})", {"locks.count=1"}}},
         {"doors.shortcuts", {"1"}},
         {"doors.one_way", {"1"}},
         {"doors.secret", {"1"}},
         {"boss.stages", {"5", {}, battle}},
         {"requirements", {R"("route_length > 110")"}},
         {"modifiers", {R"(["more_rooms"])"}},
         {"quests", {R"(["founders_trail"])"}},
         {"anomalies.swap", {"true"}},
         {"difficulty", {"1"}},
         {"locks.count", {"1"}},
         {"locks.nesting", {"1", {"locks.count=4"}}},
         {"stealth.on", {"true"}},
         {"stealth.waypoints", {"30", {}, heist}},
         {"stealth.patrol_stops", {"2", {}, heist}},
         {"stealth.trap_spots", {"12", {}, heist}},
         {"stealth.traps", {"2", {}, heist}},
         {"stealth.props", {"1", {}, heist}},
         {"stealth.prop_weight", {"20", {}, heist}},
         {"stealth.prop_durability", {"9", {}, heist}},
         {"stealth.noise", {"2", {}, heist}},
         {"rooms", {R"({"office": {"count": 12}})"}},
         {"corridors.system", {R"("grown")"}},
         {"corridors.growth", {"2", grown}},
         {"corridors.branching", {"0.9", grown}},
         {"corridors.turning", {"0.9", grown}},
         {"corridors.keep_ends", {"1", grown}},
         {"corridors.extra_links", {"1"}},
         {"corridors.turn_cost", {"0"}},
         {"corridors.reuse_discount", {"0"}},
         {"corridors.halls", {"1"}},
         {"corridors.dead_ends", {"0.5"}},
         {"corridors.merge", {"0"}},
         {"corridors.theme", {R"("lobby")"}},
         {"enemies.count", {"0"}},
         {"enemies.factions", {R"(["security"])"}},
         {"collectibles.count", {"9"}},
         {"anomalies.painter", {R"("bands")"}},
         {"anomalies.space_blobs", {"1"}},
         {"anomalies.time_blobs", {"0"}},
         {"anomalies.blob_radius", {"9"}},
         {"anomalies.space_share", {"0.5", noise}},
         {"anomalies.time_share", {"0.5", noise}},
         {"anomalies.scale", {"3", noise}},
         {"anomalies.map", {R"(["ST"])"}},
         {"anomalies.loops", {"2"}},
         {"anomalies.laps", {"7"}},
         {"anomalies.loop_length", {"8"}},
         {"anomalies.compact_loops", {"1"}},
         {"anomalies.stairs", {"0"}},
         {"anomalies.stair_type", {R"("pipe")"}},
         {"anomalies.stairs_in_rooms", {"0"}},
         {"anomalies.portals", {"2"}},
         {"anomalies.disguise", {"true"}},
         {"anomalies.lap_changes", {"1"}},
         {"anomalies.lap_objects", {R"(["crate"])", {"anomalies.lap_changes=2"}}},
         {"anomalies.tests", {"1"}},
         {"anomalies.bigger_inside", {"1"}},
         {"anomalies.inside_templates", {R"(["manager"])", {"anomalies.bigger_inside=1"}}},
         {"anomalies.second_doors", {"1", {"anomalies.bigger_inside=1"}}},
         {"anomalies.extra_corners", {"1"}},
         {"anomalies.corners", {R"(["six"])", {"anomalies.extra_corners=1"}}},
         {"anomalies.turnbacks", {"1"}},
         {"anomalies.storeys", {"[1]", {"storeys.count=2"}}},
         {"seam_pins", {R"({"loop_1": {"kind": "loop", "at": [20, 20]}})"}},
         {"anomalies.placement", {R"("on_route")"}},
         {"pins", {R"({"den": {"template": "manager", "at": [20, 20], "doors": [[4, 0]]}})"}},
         {"kept", {kept.dump()}}});
}

TEST(EveryRule, OfAKindOfRoomChangesTheResult) {
    expectEachToMatter(roomRuleFields("office"), office({"storeys.count=2"}), "levels.showcase.rooms.office",
                       {{"count", {"5"}},
                        {"doors", {"2"}},
                        {"require", {R"(["office_island"])"}},
                        {"story", {"true"}},
                        {"storeys", {"[1]"}},
                        {"per_storey", {"true"}},
                        {"place", {R"("corner")", {}, withRules(sample("tower"), {"rooms.office.count=1"})}},
                        {"next_to", {R"("kitchen")", {R"(place="next_to")", R"(next_to="toilets")"}, sample("tower")}},
                        {"locked", {"true"}},
                        {"key_in", {R"("drawer")", {"locked=true"}}}});
}

TEST(EveryRule, OfAFactionChangesTheResult) {
    expectEachToMatter(factionFields(), office(), "factions.clerks",
                       {{"weight", {"50"}},
                        {"range", {R"("ranged")"}},
                        {"barricade_chance", {"1"}},
                        {"barricade_style", {R"("portable")"}},
                        {"drawers", {"1"}},
                        {"portable_kind", {R"("crate")", {R"(barricade_style="portable")"}}},
                        {"properties", {R"({"health": 61})"}}});
}

TEST(EveryRule, OfAKindOfObjectChangesTheResult) {
    expectEachToMatter(objectKindFields(), office(), "objects.rug",
                       {{"footprint", {"[1, 2]"}},
                        {"role", {R"("target")", {"footprint=[1,1]"}}},
                        {"solid", {"true", {"footprint=[1,1]"}}},
                        {"overhead", {"true"}},
                        {"bare", {"true"}},
                        {"mount", {R"("surface")"}},
                        {"goes_with", {R"(["desk"])", {R"(mount="surface")"}}},
                        {"colour", {R"("#010203")"}},
                        {"properties", {R"({"soft": true})"}},
                        {"boxes", {R"([{"size": [50, 50, 1]}])"}}});
    expectEachToMatter(boxFields(), office(), "objects.crate.boxes.0",
                       {{"at", {"[0, 0, 0]"}}, {"size", {"[9, 9, 9]"}}, {"material", {R"("metal")"}}});
}

TEST(EveryRule, OfAThemeChangesTheResult) {
    Cases cases;
    for (const Field& field : themeFields())
        cases[field.key] = {field.type == FieldType::Colour ? R"("#010203")" : Json(field.choices.back()).dump()};
    expectEachToMatter(themeFields(), minimal(), "themes.office", cases);
}

}  // namespace
}  // namespace oddfloor::test
