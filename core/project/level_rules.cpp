#include "core/project/level_rules.h"

#include <fmt/format.h>
#include <set>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/text_rows.h"
#include "core/level/level_json.h"
#include "core/project/field_table.h"
#include "core/project/level_fields/level_fields.h"
#include "core/project/room_template.h"

namespace oddfloor {
namespace {

constexpr int kMostRooms = 100'000;

FieldTable<RoomRule> makeRoomRuleTable(Range counts, Range doors, std::string_view defaultDoors) {
    FieldTable<RoomRule> table;
    table.add(&RoomRule::count, {.key = "count",
                                 .label = "Count",
                                 .type = FieldType::Count,
                                 .least = counts.least,
                                 .most = counts.most,
                                 .fallback = "1",
                                 .scope = {"matrix, grid or growth", "its layout decides how many rooms there are"},
                                 .help = "How many rooms of this kind."});
    table.add(&RoomRule::doors,
              {.key = "doors",
               .label = "Doors",
               .type = FieldType::Count,
               .least = doors.least,
               .most = doors.most,
               .fallback = defaultDoors,
               .scope = {"matrix, grid or sockets", "a room has a door to each neighbour that it is joined to"},
               .help = "How many doors each has, up to what its template offers."});
    table.add(&RoomRule::require, {.key = "require",
                                   .label = "Require",
                                   .type = FieldType::References,
                                   .most = 10'000,
                                   .refersTo = Referent::Template,
                                   .fallback = "[]",
                                   .help = "Templates that must be among them. The rest are drawn by weight."});
    if (counts.most > 1)
        table.add(&RoomRule::story, {.key = "story",
                                     .label = "Story",
                                     .type = FieldType::Flag,
                                     .fallback = "false",
                                     .scope = {"matrix, grid or growth", "it has no place that is out of the way"},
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
    if (!level.uses("rooms")) return {};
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
        problems.push_back(error({.path = below(path, key), .cell = cell},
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

std::map<std::string, bool> givenRules(const Json& level) {
    std::map<std::string, bool> given;
    for (const Field& field : levelFields())
        if (find(level, below({}, field.key))) given.emplace(field.key, applies(field, levelFields(), level));
    for (const std::string& kind : keysAt(level, {"rooms"}))
        for (const std::string& key : keysAt(level, {"rooms", kind}))
            given.emplace(joined({"rooms", kind, key}, "."), true);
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

bool LevelRules::uses(std::string_view key) const {
    return suits(fieldNamed(levelFields(), key), nameOf(method));
}

std::vector<std::string> LevelRules::unaskedKinds() const {
    if (method == Method::FigureEight) return {kStartKind, kMiddleKind, kEndKind, kExitKind};
    std::vector<std::string> kinds{kEndKind};
    const bool back = entrance == Entrance::Back;
    if (entrance == Entrance::Room) kinds.push_back(kStartKind);
    if (back) kinds.insert(kinds.end(), kBackEntrance.begin(), kBackEntrance.end());
    if (entrance == Entrance::Front || (back && backRoute != BackRoute::Office))
        kinds.insert(kinds.end(), kFrontEntrance.begin(), kFrontEntrance.end());
    return kinds;
}

JsonPath levelPath(std::string_view name) {
    return JsonPath{"levels"} / name;
}

JsonPath roomRulePath(std::string_view level, std::string_view kind) {
    return levelPath(level) / "rooms" / kind;
}

Fields levelFields() {
    return levelTable().fields();
}

Fields roomRuleFields(std::string_view kind) {
    return roomRuleTable(kind).fields();
}

bool isFlowWithoutSize(const Json& level) {
    return variantOf(level, fieldNamed(levelFields(), "method")) == nameOf(Method::Flow) && !find(level, {"size"});
}

LevelRules readLevelRules(const std::string& name, const Json& json, Problems& problems) {
    const std::string method = variantOf(json, fieldNamed(levelFields(), "method"));
    LevelRules rules = levelTable().read(json, levelPath(name), problems, method);
    rules.name = name;
    rules.given = givenRules(json);
    rules.isSized = rules.uses("size") && !isFlowWithoutSize(json);
    applyDifficulty(rules);
    rules.rooms = readRoomRules(rules, json, method, problems);
    rules.anomalies.map = readMap<Paint>(json, levelPath(name), "anomalies.map", kPaintGlyphs, problems);
    rules.grid.squares = readMap<Square>(json, levelPath(name), "grid.squares", kSquareGlyphs, problems);
    if (rules.uses("pins")) rules.pins = readPins(json, levelPath(name), problems);
    if (rules.uses("boxes")) rules.boxes = readBoxes(json, levelPath(name), problems);
    if (rules.uses("graph.nodes")) rules.graph = readGraph(json, levelPath(name), problems);
    rules.kept = readKept(json, levelPath(name), problems);
    rules.stars = readStars(json, levelPath(name), problems);
    return rules;
}

}  // namespace oddfloor
