#include "core/level/level_json.h"
#include "core/project/catalog.h"
#include "tests/support/fixtures.h"

// No setting may be one that is quietly ignored. A new field fails here until it has a case.
namespace oddfloor::test {
namespace {

struct Case {
    /// JSON.
    std::string value;
    /// What must be set for the field to count, as PATH=VALUE below the same owner.
    Strings given{};
};

using Cases = std::map<std::string_view, Case>;

std::string hashesOf(const Json& document) {
    const Project project = readProject(document);
    const Brief brief = makeBrief(project, project.levels[0]);
    std::string hashes;
    for (Seed offset = 0; offset < 6; ++offset) {
        const Outcome outcome = generate(brief, project.levels[0].seed + offset);
        EXPECT_TRUE(outcome.ok()) << textOf(outcome.problems);
        hashes += hashOf(outcome.level);
    }
    return hashes;
}

void expectEachToMatter(Fields table, const Json& document, const std::string& owner, const Cases& cases) {
    for (const Field& field : table) {
        // Stars are the one key that is no rule; their own tests show that they change nothing.
        if (field.key == "stars") continue;
        SCOPED_TRACE(field.key);
        ASSERT_TRUE(cases.contains(field.key));
        const Case& change = cases.at(field.key);
        Json before = document;
        for (const std::string& given : change.given)
            setAt(before, below(below({}, owner), given.substr(0, given.find('='))),
                  Json::parse(given.substr(given.find('=') + 1)));
        Json after = before;
        setAt(after, below(below({}, owner), field.key), Json::parse(change.value));
        EXPECT_NE(hashesOf(after), hashesOf(before));
    }
}

TEST(EveryRule, OfALevelChangesTheResult) {
    const Strings grid{R"(method="grid")", "size=[48,48]"};
    const Strings grown{R"(corridors.system="grown")"};
    const Strings noise{R"(anomalies.painter="noise")"};
    const Json kept = toJson(KeptLevel{levelOf(minimal())});
    expectEachToMatter(levelFields(), office(), "levels.showcase",
                       {{"method", {R"("grid")", {"size=[48,48]"}}},
                        {"size", {"[37,32]"}},
                        {"seed", {"100"}},
                        {"anchor", {"5"}},
                        {"wall_height", {"4"}},
                        {"door_height", {"2"}},
                        {"entrance.type", {R"("back")"}},
                        {"entrance.back_route", {R"("office")", {R"(entrance.type="back")"}}},
                        {"grid.square", {"9", {grid[0], "size=[56,56]"}}},
                        {"grid.overrides", {"0.2", grid}},
                        {"grid.squares", {R"(["X", "", ""])", grid}},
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
                        {"anomalies.placement", {R"("on_route")"}},
                        {"pins", {R"({"den": {"template": "manager", "at": [20, 20], "doors": [[4, 0]]}})"}},
                        {"kept", {kept.dump()}}});
}

TEST(EveryRule, OfAKindOfRoomChangesTheResult) {
    expectEachToMatter(
        roomRuleFields("office"), office(), "levels.showcase.rooms.office",
        {{"count", {"5"}}, {"doors", {"2"}}, {"require", {R"(["office_island"])"}}, {"story", {"true"}}});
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
                        {"solid", {"true", {"footprint=[1,1]"}}},
                        {"colour", {R"("#010203")"}},
                        {"properties", {R"({"soft": true})"}},
                        {"boxes", {R"([{"size": [50, 50, 1]}])"}}});
    expectEachToMatter(boxFields(), office(), "objects.crate.boxes.0",
                       {{"at", {"[0, 0, 0]"}}, {"size", {"[9, 9, 9]"}}, {"material", {R"("metal")"}}});
}

TEST(EveryRule, OfAThemeChangesTheResult) {
    Cases cases;
    for (const Field& field : themeFields())
        cases[field.key] = {field.type == FieldType::Colour ? R"("#010203")" : R"("tile")"};
    expectEachToMatter(themeFields(), minimal(), "themes.office", cases);
}

}  // namespace
}  // namespace oddfloor::test
