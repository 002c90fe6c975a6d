#include "core/project/level_rules_json.h"

#include <fmt/format.h>
#include <numeric>
#include <set>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/text_rows.h"
#include "core/generate/methods/methods.h"
#include "core/level/level_json.h"
#include "core/project/field_table.h"
#include "core/project/flow_graph_json.h"
#include "core/project/key_json.h"
#include "core/project/level_fields.h"
#include "core/project/pin_json.h"
#include "core/project/room_box_json.h"
#include "core/project/seam_pin_json.h"
#include "core/project/star_json.h"
#include "core/rules/room_template.h"

namespace oddfloor {
namespace {

constexpr int kMostRooms = 100'000;

Scope forDrawnRooms() {
    return {methodsWith(&MethodTraits::takesRoomRules), "its boxes, cuts or graph decide which rooms there are"};
}

void addStoreys(FieldTable<RoomRule>& table, std::string_view help) {
    table.add(&RoomRule::storeys, {.key = "storeys",
                                   .label = "Storeys",
                                   .type = FieldType::Numbers,
                                   .most = kMostStoreys - 1,
                                   .fallback = "[]",
                                   .scope = forDrawnRooms(),
                                   .help = help});
}

void addPlace(FieldTable<RoomRule>& table) {
    const Scope scope = fieldNamed(levelFields(), "building.outline").scope;
    table.add(
        &RoomRule::place,
        {.key = "place",
         .label = "Place",
         .type = FieldType::Choice,
         .choices = namesOf<RoomPlace>(),
         .whenAbsent = "outside if it has windows",
         .scope = scope,
         .help =
             "At the outer wall or away from it, at a corner, at a corridor's end, by the stairs, or next to a kind."});
    table.add(&RoomRule::nextTo, {.key = "next_to",
                                  .label = "Next to",
                                  .type = FieldType::Name,
                                  .whenAbsent = "none",
                                  .when = {.key = "place", .values = anyOf({RoomPlace::NextTo}), .mayRest = true},
                                  .scope = scope,
                                  .help = "The kind of room that they lie beside, or as near to as they can."});
}

void addLock(FieldTable<RoomRule>& table) {
    table.add(&RoomRule::locked, {.key = "locked",
                                  .label = "Locked",
                                  .type = FieldType::Flag,
                                  .fallback = "false",
                                  .help = "Each has a lock of its own, besides those of locks.count."});
    table.add(&RoomRule::keyIn, {.key = "key_in",
                                 .label = "Key in",
                                 .type = FieldType::Name,
                                 .whenAbsent = "any room",
                                 .when = {.key = "locked", .values = {"true"}, .mayRest = true},
                                 .help = "The kind of room in which their keys lie."});
}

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
                                   .scope = forDrawnRooms(),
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
    static const auto fragment = makeRoomRuleTable(kOne, kOne, "1");
    static const auto start = [] {
        FieldTable<RoomRule> table = fragment;
        addStoreys(table, "The storeys, from 0, that it may lie on. Left empty, it is on the ground.");
        addPlace(table);
        return table;
    }();
    static const auto end = [&] {
        FieldTable<RoomRule> table = makeRoomRuleTable(kOne, kDoors, "1");
        addStoreys(table, "The storeys, from 0, that it may lie on. Left empty, it is at the top.");
        addPlace(table);
        addLock(table);
        return table;
    }();
    static const auto other = [&] {
        FieldTable<RoomRule> table = makeRoomRuleTable({0, kMostRooms}, kDoors, "[1, 2]");
        addStoreys(table, "The storeys, from 0, that they are dealt over. Left empty, all.");
        table.add(&RoomRule::perStorey,
                  {.key = "per_storey",
                   .label = "Per storey",
                   .type = FieldType::Flag,
                   .fallback = "false",
                   .scope = fieldNamed(table.fields(), "count").scope,
                   .help = "The count is for each of those storeys, and not for the whole level."});
        addPlace(table);
        addLock(table);
        return table;
    }();
    if (isEntranceKind(kind)) return kind == kStartKind ? start : fragment;
    return kind == kEndKind ? end : other;
}

void settleStoreys(RoomRule& rule, bool isUnasked, int storeyCount) {
    std::vector<int>& storeys = rule.storeys;
    if (storeys.empty() && isUnasked) storeys = {isEntranceKind(rule.kind) ? 0 : storeyCount - 1};
    if (storeys.empty()) {
        storeys.resize(storeyCount);
        std::iota(storeys.begin(), storeys.end(), 0);
    }
    std::ranges::sort(storeys);
    storeys.erase(std::unique(storeys.begin(), storeys.end()), storeys.end());
    if (const auto times = static_cast<int>(storeys.size()); rule.perStorey)
        rule.count = {rule.count.least * times, rule.count.most * times};
}

/// The rule for a part of another entrance is checked, and then rests.
std::vector<RoomRule> readRoomRules(const LevelRules& level, const Json& json, std::string_view method,
                                    Problems& problems) {
    const std::vector<std::string> unasked = level.unaskedKinds();
    std::set<std::string> kinds(unasked.begin(), unasked.end());
    if (level.traits.takesRoomRules)
        for (const std::string& kind : keysAt(json, {"rooms"})) kinds.insert(kind);
    const Json defaults = Json::object();
    std::vector<RoomRule> rules;
    for (const std::string& kind : kinds) {
        const Json* given = level.traits.takesRoomRules ? find(json, {"rooms", kind}) : nullptr;
        const FieldTable<RoomRule>& table = roomRuleTable(kind);
        RoomRule rule = table.read(given ? *given : defaults, roomRulePath(level.name, kind), problems, method);
        rule.kind = kind;
        const bool isUnasked = std::ranges::count(unasked, kind) > 0;
        if (!isUnasked && !suits(fieldNamed(table.fields(), "count"), method)) rule.count = {0, kMostRooms};
        if (!suits(fieldNamed(table.fields(), "doors"), method)) rule.doors = {1, kDirs.size()};
        settleStoreys(rule, isUnasked, level.storeys.count);
        if (!isEntranceKind(kind) || isUnasked) rules.push_back(std::move(rule));
    }
    if (!level.traits.takesRoomRules) return rules;
    // The other rooms that a method places unasked go with the end.
    const std::vector<int> ofEnd = std::ranges::find(rules, kEndKind, &RoomRule::kind)->storeys;
    for (RoomRule& rule : rules)
        if (std::ranges::count(unasked, rule.kind) > 0 && !isEntranceKind(rule.kind)) rule.storeys = ofEnd;
    return rules;
}

std::vector<LockedKind> readLockedKinds(const LevelRules& level, const Json& json, std::string_view method,
                                        Problems& problems) {
    std::vector<RoomRule> own;
    if (!level.traits.takesRoomRules && !level.traits.takesGraph)
        for (const std::string& kind : keysAt(json, {"rooms"}))
            own.emplace_back(roomRuleTable(kind).read(*find(json, {"rooms", kind}), roomRulePath(level.name, kind),
                                                      problems, method))
                .kind = kind;

    std::vector<LockedKind> locked;
    for (const RoomRule& rule : level.traits.takesRoomRules ? level.rooms : own)
        if (rule.locked) locked.push_back({rule.kind, rule.keyIn});
    return locked;
}

template <class Enum>
Grid<Enum> readMap(const Json& json, const JsonPath& path, const Field& field, std::string_view glyphs,
                   Problems& problems) {
    const Grid<char> text = gridFromRows(std::get<std::vector<std::string>>(valueIn(json, field)));
    bool reported = false;
    return decodeGlyphs<Enum>(text, glyphs, [&](Point cell) {
        if (std::exchange(reported, true)) return;
        problems.push_back(error("unknown_character", {.path = below(path, field.key), .cell = cell},
                                 nameOfCharacter(text[cell]) + " means nothing in this map.",
                                 fmt::format("Use a space or one of \"{}\".", glyphs.substr(1))));
    });
}

std::vector<Grid<Paint>> readHandPaint(const Json& json, const JsonPath& path, int storeyCount, Problems& problems) {
    Field field = fieldNamed(levelFields(), paintKeyOf(0));
    std::vector<Grid<Paint>> maps(storeyCount);
    maps[0] = readMap<Paint>(json, path, field, kPaintGlyphs, problems);
    for (const std::string& name : keysAt(json, {"anomalies", "upper_maps"})) {
        const int storey = std::atoi(name.substr(0, 3).c_str());
        const std::string key = paintKeyOf(storey);
        field.key = key;
        const JsonPath own = path / "anomalies" / "upper_maps" / name;
        if (storey < 1 || storey >= kMostStoreys || name != std::to_string(storey)) {
            problems.push_back(error("bad_name", {own}, excerpt(name) + " is not the number of an upper storey.",
                                     fmt::format("Use 1 to {}. The ground has anomalies.map.", kMostStoreys - 1)));
        } else if (!decodeValue(field, *find(json, below({}, key)))) {
            problems.push_back(
                error("wrong_value", {own}, "This is not a map.", "Write " + describeValues(field) + '.'));
        } else {
            maps.resize(std::max<size_t>(maps.size(), storey + 1));
            maps[storey] = readMap<Paint>(json, path, field, kPaintGlyphs, problems);
        }
    }
    return maps;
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

void fillInFurnishing(LevelRules& rules) {
    for (const auto& [key, share] : {std::pair{"corridors.blocks", &rules.corridors.blocks},
                                     {"furnishing.walls", &rules.furnishing.walls},
                                     {"furnishing.surfaces", &rules.furnishing.surfaces}})
        if (!*share) *share = std::get<Chance>(valueIn(usualRulesOf(rules.traits), fieldNamed(levelFields(), key)));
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

const Json& usualRulesOf(const MethodTraits& traits) {
    static const Json bare = Json::parse(R"({"corridors": {"blocks": 0}, "furnishing": {"walls": 0, "surfaces": 0}})");
    static const Json finished =
        Json::parse(R"({"corridors": {"blocks": 0.05}, "furnishing": {"walls": 0.35, "surfaces": 0.8}})");
    return traits.finishesUnasked ? finished : bare;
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
    fillInFurnishing(rules);
    rules.rooms = readRoomRules(rules, json, method, problems);
    rules.lockedKinds = readLockedKinds(rules, json, method, problems);
    rules.anomalies.maps = readHandPaint(json, levelPath(name), rules.storeys.count, problems);
    rules.grid.squares =
        readMap<Square>(json, levelPath(name), fieldNamed(levelFields(), "grid.squares"), kSquareGlyphs, problems);
    rules.building.cells = readMap<OutlineCell>(json, levelPath(name), fieldNamed(levelFields(), "building.cells"),
                                                kOutlineGlyphs, problems);
    if (rules.traits.takesPins) rules.pins = readPins(json, levelPath(name), problems);
    if (rules.traits.takesBoxes) rules.boxes = readBoxes(json, levelPath(name), problems);
    if (rules.traits.takesGraph) rules.graph = readGraph(json, levelPath(name), problems);
    rules.consumedKeys = readConsumedKeys(json, levelPath(name), problems);
    rules.seamPins = readSeamPins(json, levelPath(name), problems);
    rules.kept = readKept(json, levelPath(name), problems);
    rules.stars = readStars(json, levelPath(name), problems);
    return rules;
}

}  // namespace oddfloor
