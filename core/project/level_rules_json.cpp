#include "core/project/level_rules_json.h"

#include <fmt/format.h>
#include <set>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/text_rows.h"
#include "core/generate/methods/methods.h"
#include "core/level/level_json.h"
#include "core/project/field_table.h"
#include "core/project/flow_graph_json.h"
#include "core/project/level_fields.h"
#include "core/project/pin_json.h"
#include "core/project/room_box_json.h"
#include "core/project/star_json.h"
#include "core/rules/room_template.h"

namespace oddfloor {
namespace {

constexpr int kMostRooms = 100'000;

FieldTable<RoomRule> makeRoomRuleTable(Range counts, Range doors, std::string_view defaultDoors) {
    FieldTable<RoomRule> table;
    table.add(&RoomRule::count,
              {.key = "count",
               .label = "Count",
               .type = FieldType::Count,
               .least = counts.least,
               .most = counts.most,
               .fallback = "1",
               .scope = {methodsWith(&MethodTraits::takesRoomCounts), "its layout decides how many rooms there are"},
               .help = "How many rooms of this kind."});
    table.add(&RoomRule::doors, {.key = "doors",
                                 .label = "Doors",
                                 .type = FieldType::Count,
                                 .least = doors.least,
                                 .most = doors.most,
                                 .fallback = defaultDoors,
                                 .scope = {methodsWith(&MethodTraits::takesDoorCounts),
                                           "a room has a door to each neighbour that it is joined to"},
                                 .help = "How many doors each has, up to what its template offers."});
    table.add(&RoomRule::require, {.key = "require",
                                   .label = "Require",
                                   .type = FieldType::References,
                                   .most = 10'000,
                                   .refersTo = Referent::Template,
                                   .fallback = "[]",
                                   .help = "Templates that must be among them. The rest are drawn by weight."});
    if (counts.most > 1)
        table.add(&RoomRule::story,
                  {.key = "story",
                   .label = "Story",
                   .type = FieldType::Flag,
                   .fallback = "false",
                   .scope = {methodsWith(&MethodTraits::takesRoomCounts), "it has no place that is out of the way"},
                   .help = "Story rooms favour places off the way to the exit, and on a grid take "
                           "the squares painted for them."});
    return table;
}

const FieldTable<RoomRule>& roomRuleTable(std::string_view kind) {
    constexpr Range kOne{1, 1};
    constexpr Range kDoors{1, 64};
    static const auto start = makeRoomRuleTable(kOne, kOne, "1");
    static const auto end = makeRoomRuleTable(kOne, kDoors, "1");
    static const auto other = makeRoomRuleTable({0, kMostRooms}, kDoors, "[1, 2]");
    if (isEntranceKind(kind)) return start;
    return kind == kEndKind ? end : other;
}

/// The rule for a part of another entrance is checked, and then rests.
std::vector<RoomRule> readRoomRules(const LevelRules& level, const Json& json, std::string_view method,
                                    Problems& problems) {
    if (!level.traits.takesRoomRules) return {};
    const std::vector<std::string> unasked = level.unaskedKinds();
    std::set<std::string> kinds(unasked.begin(), unasked.end());
    for (const std::string& kind : keysAt(json, {"rooms"})) kinds.insert(kind);
    const Json defaults = Json::object();
    std::vector<RoomRule> rules;
    for (const std::string& kind : kinds) {
        const Json* given = find(json, {"rooms", kind});
        const FieldTable<RoomRule>& table = roomRuleTable(kind);
        RoomRule rule = table.read(given ? *given : defaults, roomRulePath(level.name, kind), problems, method);
        rule.kind = kind;
        const bool isUnasked = std::ranges::count(unasked, kind) > 0;
        if (!isUnasked && !suits(fieldNamed(table.fields(), "count"), method)) rule.count = {0, kMostRooms};
        if (!suits(fieldNamed(table.fields(), "doors"), method)) rule.doors = {1, kDirs.size()};
        if (!isEntranceKind(kind) || isUnasked) rules.push_back(std::move(rule));
    }
    return rules;
}

template <class Enum>
Grid<Enum> readMap(const Json& json, const JsonPath& path, std::string_view key, std::string_view glyphs,
                   Problems& problems) {
    const Field& field = fieldNamed(levelFields(), key);
    const Grid<char> text = gridFromRows(std::get<std::vector<std::string>>(valueIn(json, field)));
    bool reported = false;
    return decodeGlyphs<Enum>(text, glyphs, [&](Point cell) {
        if (std::exchange(reported, true)) return;
        problems.push_back(error("unknown_character", {.path = below(path, key), .cell = cell},
                                 nameOfCharacter(text[cell]) + " means nothing in this map.",
                                 fmt::format("Use a space or one of \"{}\".", glyphs.substr(1))));
    });
}

std::shared_ptr<const KeptLevel> readKept(const Json& json, const JsonPath& path, Problems& problems) {
    const Json* stored = find(json, {"kept"});
    if (!stored || !stored->is_object()) return nullptr;
    Result<KeptLevel> kept = keptLevelFromJson(*stored);
    if (kept) return std::make_shared<KeptLevel>(std::move(*kept));
    JsonPath& within = kept.error().place.path;
    within.insert(within.begin(), "kept");
    within.insert(within.begin(), path.begin(), path.end());
    problems.push_back(kept.error());
    return nullptr;
}

std::map<std::string, const Condition*> givenRules(const Json& level) {
    std::map<std::string, const Condition*> given;
    for (const Field& field : levelFields())
        if (find(level, below({}, field.key)))
            given.emplace(field.key, applies(field, levelFields(), level) ? nullptr : &field.when);
    for (const std::string& kind : keysAt(level, {"rooms"}))
        for (const std::string& key : keysAt(level, {"rooms", kind}))
            given.emplace(joined({"rooms", kind, key}, "."), nullptr);
    return given;
}

void applyDifficulty(LevelRules& rules) {
    const auto resize = [&](int& side) {
        side = std::clamp(side + rules.hallways.sizeStep * (rules.difficulty - kUsualDifficulty), 1, kLargestLevelSide);
    };
    resize(rules.size.width);
    resize(rules.size.height);
    // From three fifths to seven fifths, to the nearest.
    for (int* enemies : {&rules.enemyCount.least, &rules.enemyCount.most})
        *enemies = (*enemies * (rules.difficulty + 2) + 2) / 5;
    rules.stealth.traps = (rules.stealth.traps * rules.difficulty + 1) / kUsualDifficulty;
}

}  // namespace

Fields levelFields() {
    return levelTable().fields();
}

Fields roomRuleFields(std::string_view kind) {
    return roomRuleTable(kind).fields();
}

bool sizesItself(const Json& level) {
    const auto method = valueNamed<Method>(variantOf(level, fieldNamed(levelFields(), "method")));
    return method && methodFor(*method).traits.sizesItself && !find(level, {"size"});
}

LevelRules readLevelRules(const std::string& name, const Json& json, Problems& problems) {
    const std::string method = variantOf(json, fieldNamed(levelFields(), "method"));
    LevelRules rules = levelTable().read(json, levelPath(name), problems, method);
    rules.name = name;
    rules.traits = methodFor(rules.method).traits;
    rules.given = givenRules(json);
    rules.isSized = rules.traits.takesSize && !sizesItself(json);
    applyDifficulty(rules);
    rules.rooms = readRoomRules(rules, json, method, problems);
    rules.anomalies.map = readMap<Paint>(json, levelPath(name), "anomalies.map", kPaintGlyphs, problems);
    rules.grid.squares = readMap<Square>(json, levelPath(name), "grid.squares", kSquareGlyphs, problems);
    if (rules.traits.takesPins) rules.pins = readPins(json, levelPath(name), problems);
    if (rules.traits.takesBoxes) rules.boxes = readBoxes(json, levelPath(name), problems);
    if (rules.traits.takesGraph) rules.graph = readGraph(json, levelPath(name), problems);
    rules.kept = readKept(json, levelPath(name), problems);
    rules.stars = readStars(json, levelPath(name), problems);
    return rules;
}

}  // namespace oddfloor
