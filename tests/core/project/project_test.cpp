#include "core/project/campaign_json.h"
#include "core/project/catalog.h"
#include "core/project/faction_json.h"
#include "core/project/flow_graph_json.h"
#include "core/project/kit_json.h"
#include "core/project/level_rules_json.h"
#include "core/project/override.h"
#include "core/project/pin_json.h"
#include "core/project/project_file.h"
#include "core/project/project_json.h"
#include "core/project/reference.h"
#include "core/project/room_box_json.h"
#include "core/project/room_template_json.h"
#include "core/project/samples.h"
#include "core/project/schema.h"
#include "core/project/star_json.h"
#include "core/sweep/project_check.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

std::string faultsWith(std::string_view dottedPath, std::string_view value) {
    return textOf(readProject(minimalWith(dottedPath, value)).problems);
}

TEST(Project, MinimalReadsAsItIsWritten) {
    const Project project = readProject(minimal());
    EXPECT_THAT(project.problems, IsEmpty());
    EXPECT_THAT(project.templateNames(), ElementsAre("lobby", "archive", "nook", "lift"));
    const Drawing& nook = project.findTemplate("nook")->drawing;
    EXPECT_EQ(nook.tiles.size(), (Size{8, 7}));
    EXPECT_EQ((nook.tiles[{3, 0}]), Structure::Door);
    EXPECT_EQ((nook.tiles[{7, 6}]), Structure::Outside);
    EXPECT_EQ(nook.objects.at(1), (TemplateObject{"desk", {3, 5}, Dir::South}));
    const LevelRules& rules = project.levels[0];
    EXPECT_EQ(rules.wallHeight, 300);
    EXPECT_EQ(rules.doorHeight, 220);
    EXPECT_EQ(rules.enemyCount, (Range{2, 4}));
    EXPECT_EQ(rules.rooms.size(), 4);
}

TEST(Project, SamplesHaveNoProblem) {
    for (const std::string& name : sampleNames())
        EXPECT_THAT(checkProject(readProject(sampleText(name).and_then(parseProject).value())), IsEmpty()) << name;
}

TEST(Project, ALevelWithNoRulesIsSound) {
    EXPECT_EQ(levelOf(minimalWith("levels.floor_13", "{}")).storeys[0].rooms.size(), 2);
}

TEST(Project, AnUnknownKeyNamesItsPlaceAndTheNearestKey) {
    EXPECT_EQ(faultsWith("levels.floor_13.corridors.sytem", "1"),
              "error: levels.floor_13.corridors.sytem: The key \"sytem\" is unknown. Did you mean \"system\"? "
              "[unknown_key: levels.floor_13.corridors.sytem]\n");
    EXPECT_THAT(faultsWith("level", "{}"), HasSubstr("\"levels\"?"));
    EXPECT_THAT(faultsWith("templates.nook.objects.0.chanse", "1"),
                AllOf(HasProblem("unknown_key", "templates.nook.objects.0.chanse"), HasSubstr("\"chance\"?")));
    EXPECT_THAT(faultsWith("levels.floor_13.rooms.office.Count", "1"), HasSubstr("\"count\"?"));
    EXPECT_THAT(faultsWith("levels.floor_13.merge", "1"), HasSubstr("corridors.merge"));
    EXPECT_THAT(faultsWith("levels.floor_13", R"({"enemies.count": 2})"), HasSubstr(R"({"enemies":{"count")"));
}

TEST(Project, AWrongValueSaysWhatIsTaken) {
    EXPECT_THAT(faultsWith("levels.floor_13.size", "[2000, 32]"), HasSubstr("from 4 to 1024"));
    EXPECT_THAT(faultsWith("levels.floor_13.seed", "4294967296"), HasSubstr("from 0 to 4294967295"));
    EXPECT_THAT(faultsWith("levels.floor_13.rooms.office.count", "[6, 4]"), HasSubstr("smaller number comes first"));
    EXPECT_THAT(faultsWith("levels.floor_13.rooms.office.count", R"(["4", "6"])"), HasSubstr("Leave out the quotes"));
    EXPECT_THAT(faultsWith("templates.nook.objects.0.kind", R"("chair")"), Not(HasSubstr("Did you mean")));
    EXPECT_THAT(faultsWith("levels.floor_13.rooms.office.count", "2.5"), HasSubstr("whole number"));
    EXPECT_THAT(faultsWith("levels.floor_13.rooms.office", "3"), HasSubstr("in { }"));
    EXPECT_THAT(faultsWith("levels.floor_13.corridors.merge", "50"), HasSubstr("from 0 to 1"));
    EXPECT_THAT(faultsWith("levels.floor_13.wall_height", "3.05"), HasSubstr("steps of 0.1"));
    EXPECT_THAT(faultsWith("levels.floor_13.anomalies.map", R"(["SX", "TT"])"),
                HasSubstr("cell [1, 1]: \"X\" means nothing"));
    EXPECT_THAT(faultsWith("templates.nook.objects.0.kind", R"("draw")"), HasSubstr("Did you mean \"drawer\"?"));
    EXPECT_THAT(faultsWith("templates.lift.tiles.1", R"("#.\t.#")"), HasSubstr("tile [2, 2]: A tab is not a tile"));
    EXPECT_THAT(faultsWith("templates.nook.m", "2"), HasProblem("condition_unmet", "templates.nook.m"));
    EXPECT_THAT(faultsWith("templates.lift", R"({"kind": "end"})"), HasProblem("missing_key", "templates.lift"));
}

TEST(Project, KindsThatDifferOnlyInCaseOrSpacesAreNotTakenForTwo) {
    EXPECT_THAT(faultsWith("templates.lobby.kind", R"("Start")"), HasProblem("names_alike", "templates.lobby.kind"));
    EXPECT_THAT(faultsWith("templates.archive.kind", R"("office ")"),
                HasProblem("names_alike", "templates.archive.kind"));
}

TEST(Project, OtherSpellingsOfTheSameValueGiveTheSameLevel) {
    const std::string expected = hashOf(levelOf(minimal()));
    for (const auto& [path, value] : {std::pair{"levels.floor_13.method", R"("Matrix")"},
                                      {"levels.floor_13.size", "[32.0, 32]"},
                                      {"levels.floor_13.rooms.drawer.count", "[2, 2]"},
                                      {"templates.nook.objects.1.facing", R"("s")"},
                                      {"templates.lift.tiles.3", R"("odd#o   ")"}})
        EXPECT_EQ(hashOf(levelOf(minimalWith(path, value))), expected) << path;
}

TEST(Project, TheOrderOfKeysDecidesNothing) {
    Json sorted = Json::parse(nlohmann::json::parse(office().dump()).dump());
    ASSERT_NE(sorted, office());
    for (const std::string& name : keysAt(sorted, {"levels"}))
        EXPECT_TRUE(levelOf(levelAlone(sorted, name)) == levelOf(levelAlone(office(), name))) << name;
}

// Puts each kind of wrong value in place of each value of a project in turn.
TEST(Project, AnyValueAnywhereGivesALevelOrAProblem) {
    Json document = minimal(
        {"size=[24,24]",
         R"(pins={"den": {"template": "nook", "at": [9, 10], "doors": [[3, 0]], "tiles": [{"at": [2, 2], "tile": "pillar"}],
                                                             "added": [{"kind": "box", "at": [5, 2]}]}})"});
    document.update(Json::parse(
        R"({"objects": {"box": {"footprint": [1, 1], "boxes": [{"at": [0, 0, 0]}]}}, "factions": {"a": {"properties": {"b": 1}}},
                                    "themes": {"office": {"looks": {"floor": {"plain": "#102030"}}}}})"));
    ASSERT_THAT(checkProject(readProject(document)), IsEmpty());
    std::vector<JsonPath> paths{{"templates"}, {"levels"}, {"objects"}, {"factions"}, {"themes"}};
    for (size_t i = 0; i < paths.size(); ++i)
        if (const Json& node = *find(document, paths[i]); node.is_structured())
            for (const auto& item : node.items()) paths.push_back(paths[i] / item.key());
    for (const JsonPath& path : paths) {
        for (const char* value : {"null", "-1", "1e30", "\"\"", "[]", "{}", "[[0]]"}) {
            Json changed = document;
            setAt(changed, path, Json::parse(value));
            for (const Problem& problem : checkProject(readProject(changed)))
                EXPECT_FALSE(problem.remedy.empty() || problem.place.path.empty());
        }
    }
}

TEST(ProjectFile, RefusesOtherFormatsAndNewerVersions) {
    EXPECT_THAT(textOf(parseProject("[]").error()), HasSubstr("not an Oddfloor project"));
    EXPECT_THAT(textOf(parseProject(R"({"format": "oddfloor-level"})").error()), HasSubstr("not an Oddfloor project"));
    EXPECT_THAT(parseProject(R"({"format": "oddfloor-project", "version": 2})").error().remedy, HasSubstr("newer"));
}

TEST(Override, TakesJsonOrABareWordAndChangesNothingOnAMistake) {
    Json document = minimal({"size=[64,48]", "anomalies.painter=none", "rooms.drawer.count=8"});
    const LevelRules rules = readProject(document).levels.front();
    EXPECT_EQ(rules.size, (Size{64, 48}));
    EXPECT_EQ(rules.anomalies.painter, Painter::None);
    EXPECT_EQ(rules.rooms.front().count, (Range{8, 8}));
    const Json before = document;
    for (const char* mistake : {"sise=[9,9]", "size=big", "size", "size.x=3", "=1"})
        EXPECT_FALSE(applyOverride(document, "floor_13", mistake));
    EXPECT_EQ(document, before);
}

TEST(Fields, EachHasALabelHelpAndADefaultThatItTakes) {
    for (const Fields table : {levelFields(),
                               roomRuleFields("office"),
                               templateFields(),
                               objectFields(),
                               projectFields(),
                               pinFields(),
                               factionFields(),
                               objectKindFields(),
                               boxFields(),
                               themeFields(),
                               roomBoxFields(),
                               nodeFields(),
                               linkFields(),
                               starFields(),
                               modifierFields(),
                               questFields(),
                               campaignFields(),
                               stageFields(),
                               kitFields(),
                               kitRowFields(KitList::Pieces),
                               kitRowFields(KitList::Markers),
                               kitRowFields(KitList::Triggers),
                               kitRowFields(KitList::Templates)}) {
        for (const Field& field : table) {
            EXPECT_TRUE(!field.label.empty() && field.help.ends_with('.')) << field.key;
            EXPECT_TRUE(field.fallback.empty() || decodeValue(field, Json::parse(field.fallback))) << field.key;
        }
    }
}

TEST(Fields, ThePublishedSchemaAndReferenceAreCurrent) {
    EXPECT_TRUE(textOf(sourcePath("resources/schema/project.schema.json")) == projectSchema())
        << "Run scripts/update-docs";
    EXPECT_TRUE(textOf(sourcePath("docs/rules.md")) == rulesReference()) << "Run scripts/update-docs";
}

TEST(Project, NamesThatDifferOnlyInLetterCaseGetAWarning) {
    for (const char* section : {"levels", "templates", "modifiers", "campaigns"}) {
        Json document = office();
        const std::string name = keysAt(document, {section}).back();
        std::string twin = name;
        twin[0] = static_cast<char>(std::toupper(twin[0]));
        document[section][twin] = document[section][name];
        const Problems problems = readProject(document).problems;
        ASSERT_EQ(problems.size(), 1) << section;
        EXPECT_EQ(problems[0].severity, Severity::Warning);
        EXPECT_EQ(problems[0].place.path, (JsonPath{section, twin}));
        EXPECT_TRUE(attempt(document).ok());
    }
}

}  // namespace
}  // namespace oddfloor::test
