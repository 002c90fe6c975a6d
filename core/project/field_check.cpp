#include <fmt/format.h>

#include "core/base/fixes.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/project/field.h"
#include "core/project/field_table.h"

namespace oddfloor {
namespace {

Problem notAnObject(const Json& json, JsonPath path, std::string_view example) {
    return error("wrong_value", {std::move(path)}, fmt::format("{} cannot stand here.", excerpt(json)),
                 fmt::format("Write settings in {{ }}, such as {{\"{}\": ...}}.", example));
}

/// Those that may stand directly in the group.
std::vector<std::string> keysIn(Fields table, const std::string& group) {
    std::vector<std::string> keys;
    for (const Field& field : table) {
        if (!field.key.starts_with(group)) continue;
        if (std::string key = split(field.key.substr(group.size()), '.').front(); std::ranges::count(keys, key) == 0)
            keys.push_back(std::move(key));
    }
    return keys;
}

Problem unknownKey(Fields table, const std::string& group, const Json& object, const std::string& key,
                   const JsonPath& path) {
    constexpr size_t kMostListed = 16;
    const std::vector<std::string> neighbours = keysIn(table, group);
    const Field* elsewhere = nullptr;
    for (const Field& field : table)
        if (!elsewhere && (field.key == group + key || field.key.ends_with("." + key))) elsewhere = &field;
    // A far guess could be followed, and would then mean something else.
    std::string remedy = didYouMean(key, neighbours).empty() && neighbours.size() <= kMostListed
                             ? fmt::format("The keys here are {}.", joined(neighbours, ", "))
                             : fmt::format("Did you mean \"{}\"?", nearest(key, neighbours));
    if (elsewhere) {
        Json nested;
        setAt(nested, below({}, elsewhere->key), "...");
        remedy = fmt::format("Did you mean {}? It is written {}.", elsewhere->key, nested.dump());
    }
    const Problem problem = error("unknown_key", {path}, fmt::format("The key {} is unknown.", excerpt(key)), remedy);
    const std::string meant = nearest(key, neighbours);
    const bool mayRename = !didYouMean(key, neighbours).empty() && canRename(object, key, meant);
    return (mayRename ? problem + renameTo(path, meant) : problem) + removal(path);
}

/// `group` is the dotted prefix of the keys in `object`, such as "corridors.".
void checkKeys(Fields table, const std::string& group, const Json& object, const JsonPath& path, Problems& problems) {
    for (const auto& item : object.items()) {
        if (problems.size() >= kMostProblemsRead) return;
        const std::string key = group + item.key();
        const bool plain = item.key().find('.') == std::string::npos;
        if (plain && std::ranges::find(table, key, &Field::key) != table.end()) continue;
        const auto inGroup = [&](const Field& field) { return field.key.starts_with(key + '.'); };
        if (!plain || std::ranges::none_of(table, inGroup))
            problems.push_back(unknownKey(table, group, object, item.key(), path / item.key()));
        else if (item.value().is_object())
            checkKeys(table, key + '.', item.value(), path / item.key(), problems);
        else
            problems.push_back(notAnObject(item.value(), path / item.key(), keysIn(table, key + '.').front()));
    }
}

/// What to say of it, and what was likely meant; that is null if nothing is.
std::pair<std::string, Json> likelySlip(const Field& field, const Json& given) {
    if (field.type == FieldType::Choice && given.is_string()) {
        const std::string guess = didYouMean(given.get<std::string>(), field.choices);
        return {guess, guess.empty() ? Json() : Json(nearest(given.get<std::string>(), field.choices))};
    }
    if (const Json swapped = given.is_array() && given.size() == 2 ? Json::array({given[1], given[0]}) : Json();
        decodeValue(field, swapped))
        return {"The smaller number comes first. ", swapped};
    std::string unquoted = given.dump();
    std::erase(unquoted, '"');
    if (const Json bare = parseJson(unquoted).value_or(Json()); decodeValue(field, bare))
        return {"Leave out the quotes. ", bare};
    return {};
}

Problem wrongValue(const Field& field, const Json& given, const JsonPath& path) {
    const auto [slip, meant] = likelySlip(field, given);
    const Problem problem =
        error("wrong_value", {path}, fmt::format("{} is not a value that it takes.", excerpt(given)),
              fmt::format("{}Write {}.", slip, describeValues(field)));
    return (meant.is_null() ? problem : problem + changeTo(path, meant)) +
           removal(path, field.required() ? "" : "Use the default");
}

Problem outOfScope(const Field& field, std::string_view variant, const JsonPath& path) {
    return error("out_of_scope", {path},
                 fmt::format("This cannot apply to \"{}\": {}.", variant, field.scope.otherwise),
                 fmt::format("It is for {}. Change to that, or remove it.", alternatives(field.scope.variants))) +
           removal(path);
}

Problem outOfPlace(const Field& field, const JsonPath& path) {
    const std::string where = field.when.values.empty() ? "left out" : alternatives(field.when.values);
    return error("condition_unmet", {path}, fmt::format("This applies only where {} is {}.", field.when.key, where),
                 fmt::format("Remove it, or change {}.", field.when.key)) +
           removal(path);
}

}  // namespace

Problems checkFields(Fields table, const Json& owner, const JsonPath& path, std::string_view variant) {
    if (!owner.is_object()) return {notAnObject(owner, path, keysIn(table, "").front())};
    Problems problems;
    checkKeys(table, "", owner, path, problems);
    const auto wronglyDecided = [&](const Field& field) {
        const JsonPath decider = below(path, field.when.key);
        return std::ranges::any_of(problems, [&](const Problem& problem) { return problem.place.path == decider; });
    };
    for (const Field& field : table) {
        const Json* given = find(owner, below({}, field.key));
        if (!suits(field, variant)) {
            if (given) problems.push_back(outOfScope(field, variant, below(path, field.key)));
            continue;
        }
        if (given && !decodeValue(field, *given))
            problems.push_back(wrongValue(field, *given, below(path, field.key)));
        else if (given && !field.when.mayRest && !applies(field, table, owner) && !wronglyDecided(field))
            problems.push_back(outOfPlace(field, below(path, field.key)));
        else if (!given && field.required() && (field.scope.variants.empty() || !variant.empty()) &&
                 applies(field, table, owner) && !wronglyDecided(field))
            problems.push_back(error("missing_key", {path}, fmt::format("\"{}\" is missing.", field.key),
                                     fmt::format("Add it, with {}.", describeValues(field))));
    }
    return problems;
}

}  // namespace oddfloor
