#include "core/project/modifying.h"

#include <cmath>
#include <fmt/format.h>

#include "core/base/text.h"
#include "core/project/level_rules_json.h"
#include "core/project/override.h"
#include "core/rules/level_rules.h"

namespace oddfloor {
namespace {

enum class Operation : uint8_t { Set, Add, Multiply };
constexpr std::array kOperations{std::pair{Operation::Set, &Modifier::set}, std::pair{Operation::Add, &Modifier::add},
                                 std::pair{Operation::Multiply, &Modifier::multiply}};

Place placeOf(const Modifier& modifier, Operation operation) {
    constexpr std::array kKeys{"set", "add", "multiply"};
    return {JsonPath{"modifiers", modifier.name} / kKeys.at(static_cast<size_t>(operation))};
}

const Field* fieldAt(const std::string& path) {
    const bool inRoomRule = !kindInRule(path).empty();
    const Fields table = inRoomRule ? roomRuleFields(kindInRule(path)) : levelFields();
    const auto field = std::ranges::find(table, inRoomRule ? path.substr(path.rfind('.') + 1) : path, &Field::key);
    return field == table.end() || path == "modifiers" || field->type == FieldType::Entries ||
                   field->type == FieldType::List
               ? nullptr
               : &*field;
}

bool isNumeric(const Field& field) {
    return field.type == FieldType::Integer || field.type == FieldType::Count || field.type == FieldType::Size ||
           field.type == FieldType::Chance || field.type == FieldType::Height;
}

/// Empty if the rule takes that change.
std::string faultOf(const Field& field, Operation operation, const Property& value) {
    if (operation == Operation::Set)
        return decodeValue(field, changeToJson(value)) ? "" : "It takes " + describeValues(field) + '.';
    if (operation == Operation::Add && field.type == FieldType::References)
        return std::holds_alternative<std::string>(value) ? "" : "Add a name to it.";
    if (!isNumeric(field)) return "It is no number, so it can only be set.";
    return std::holds_alternative<double>(value) ? "" : "Write a number.";
}

/// By path, the values of the rules that were added to or multiplied, before they were rounded.
using Unrounded = std::map<std::string, Json>;

/// Of a number, or of each in a list.
template <class Change>
Json changed(Json value, Change change) {
    if (!value.is_array()) return plainNumber(change(value.get<double>()));
    for (Json& end : value) end = plainNumber(change(end.get<double>()));
    return value;
}

Json computed(const Field& field, const Json& value, Operation operation, double operand) {
    // The limits of a height are in centimetres.
    const double unit = field.type == FieldType::Height ? metres(1) : 1;
    const double most = field.type == FieldType::Chance ? 1 : static_cast<double>(field.most) * unit;
    return changed(value, [&](double held) {
        return std::clamp(operation == Operation::Add ? held + operand : held * operand,
                          static_cast<double>(field.least) * unit, most);
    });
}

Json rounded(const Field& field, const Json& value) {
    if (field.type == FieldType::Chance) return value;
    const double steps = field.type == FieldType::Height ? 10 : 1;
    return changed(value, [&](double held) { return std::round(held * steps) / steps; });
}

Result<void> applyChange(Json& level, Unrounded& unrounded, const std::string& path, Operation operation,
                         const Property& operand) {
    const Field& field = *fieldAt(path);
    const std::string kind = kindInRule(path);
    // A kind that the level does not ask for has no rooms so far.
    if (!kind.empty() && !isUnaskedKind(kind) && !find(level, {"rooms", kind}))
        setRule(level, {"rooms", kind, "count"}, 0);
    const Json* owner = kind.empty() ? &level : find(level, {"rooms", kind});
    Json value = encodeValue(field, valueIn(owner ? *owner : Json(), field));
    if (const auto earlier = unrounded.extract(path)) value = earlier.mapped();
    if (operation == Operation::Set)
        value = changeToJson(operand);
    else if (value.is_null() || (path == "size" && sizesItself(level)))
        return failure("modifier_misfit", {}, "The level leaves that rule out, so it has no number.",
                       "Set it instead.");
    else if (field.type != FieldType::References)
        value = rounded(field, unrounded[path] = computed(field, value, operation, std::get<double>(operand)));
    else if (const Json name = std::get<std::string>(operand);
             std::find(value.begin(), value.end(), name) == value.end())
        value.push_back(name);
    return setRule(level, pathOfRule(path), value);
}

/// The path itself, or with a * one for each kind that the level asks for.
std::vector<std::string> pathsFor(const Json& level, const std::string& path) {
    if (kindInRule(path) != "*") return {path};
    std::vector<std::string> paths;
    for (const std::string& kind : keysAt(level, {"rooms"}))
        if (!isUnaskedKind(kind)) paths.push_back("rooms." + kind + path.substr(path.rfind('.')));
    return paths;
}

Result<void> applyToEach(Json& level, Unrounded& unrounded, const std::string& pattern, Operation operation,
                         const Property& operand) {
    const std::vector<std::string> paths = pathsFor(level, pattern);
    if (paths.empty()) return failure("modifier_misfit", {}, "The level asks for no kind of room.", "");
    for (const std::string& path : paths)
        if (Result<void> applied = applyChange(level, unrounded, path, operation, operand); !applied) return applied;
    return {};
}

/// Fails at the first change that the level cannot take. A modifier that fails checkModifier changes nothing.
Result<void> applyModifier(const Modifier& modifier, Json& level, Unrounded& unrounded) {
    if (!checkModifier(modifier).empty()) return {};
    for (const auto& [operation, changes] : kOperations)
        for (const auto& [pattern, value] : modifier.*changes)
            if (const Result<void> applied = applyToEach(level, unrounded, pattern, operation, value); !applied)
                return failure(
                    "modifier_misfit", {},
                    fmt::format("Modifier {} cannot change {}. {}", modifier.name, pattern, applied.error().message),
                    "Use it on another level, or take that change out.");
    return {};
}

std::vector<std::string> pathsChangedBy(const Modifier& modifier, const Json& level) {
    std::vector<std::string> paths;
    for (const auto& [operation, changes] : kOperations)
        for (const auto& change : modifier.*changes)
            std::ranges::move(pathsFor(level, change.first), std::back_inserter(paths));
    return paths;
}

/// In any letter case. A name that leads nowhere is reported with the project's other references.
const Modifier* modifierNamed(std::span<const Modifier> modifiers, const std::string& name) {
    auto found = std::ranges::find(modifiers, name, &Modifier::name);
    if (found == modifiers.end())
        found = std::ranges::find(modifiers, lowerCase(name), [](const Modifier& one) { return lowerCase(one.name); });
    return found == modifiers.end() ? nullptr : &*found;
}

void swapSpaceAndTime(AnomalyRules& rules) {
    std::swap(rules.spaceBlobs, rules.timeBlobs);
    std::swap(rules.spaceShare, rules.timeShare);
    for (Grid<Paint>& map : rules.maps)
        for (const Point cell : map.bounds())
            if (Paint& paint = map[cell]; paint == Paint::Space || paint == Paint::Time)
                paint = paint == Paint::Space ? Paint::Time : Paint::Space;
}

}  // namespace

std::vector<std::string> changeablePaths(const std::vector<std::string>& kinds) {
    std::vector<std::string> paths;
    for (const Field& field : levelFields())
        if (fieldAt(std::string(field.key))) paths.emplace_back(field.key);
    const auto addRoomRule = [&](const std::string& kind) {
        for (const Field& field : roomRuleFields(kind)) paths.push_back(fmt::format("rooms.{}.{}", kind, field.key));
    };
    addRoomRule("*");
    std::ranges::for_each(kinds, addRoomRule);
    return paths;
}

Problems checkModifier(const Modifier& modifier) {
    Problems problems;
    for (const auto& [operation, changes] : kOperations) {
        for (const auto& [path, value] : modifier.*changes) {
            const Place place = placeOf(modifier, operation);
            const Field* field = fieldAt(path);
            if (!field)
                problems.push_back(error("unknown_rule", place,
                                         fmt::format("\"{}\" is no rule that a modifier can change.", path),
                                         didYouMean(path, changeablePaths({kindInRule(path)})) +
                                             "Write a path such as rooms.office.count."));
            else if (const std::string fault = faultOf(*field, operation, value); !fault.empty())
                problems.push_back(error("wrong_value", place,
                                         fmt::format("{} cannot take {}.", path, excerpt(changeToJson(value))), fault));
        }
    }
    return problems;
}

Problems checkKindsOf(const Modifier& modifier, const std::vector<std::string>& kinds) {
    Problems problems;
    for (const auto& [operation, changes] : kOperations)
        for (const auto& [path, value] : modifier.*changes)
            if (const std::string kind = kindInRule(path);
                !kind.empty() && kind != "*" && std::ranges::count(kinds, kind) == 0)
                problems.push_back(error("unknown_kind", placeOf(modifier, operation),
                                         fmt::format("{} names the kind \"{}\", and no template has it.", path, kind),
                                         didYouMean(kind, kinds) + "Name a kind that the project has."));
    return problems;
}

LevelRules readModifiedLevel(const std::string& name, const Json& json, std::span<const Modifier> modifiers,
                             Problems& problems) {
    LevelRules rules = readLevelRules(name, json, problems);
    if (!rules.modifiers.empty() && !rules.kept) {
        Json modified = json;
        Unrounded unrounded;
        std::map<std::string, std::string> changedBy;
        Properties properties;
        for (const std::string& wanted : rules.modifiers) {
            const Modifier* modifier = modifierNamed(modifiers, wanted);
            if (!modifier) continue;
            if (const Result<void> applied = applyModifier(*modifier, modified, unrounded); !applied)
                appendNew(problems, {error("modifier_misfit", {levelPath(name) / "modifiers"}, applied.error().message,
                                           applied.error().remedy)});
            for (const auto& [key, value] : modifier->properties) properties[key] = value;
            for (const std::string& path : pathsChangedBy(*modifier, modified)) changedBy[path] = modifier->name;
        }
        Problems later;
        rules = readLevelRules(name, modified, later);
        rules.changedBy = std::move(changedBy);
        rules.properties = std::move(properties);
        appendNew(problems, later);
    }
    if (rules.anomalies.swap) swapSpaceAndTime(rules.anomalies);
    return rules;
}

}  // namespace oddfloor
