#include <climits>
#include <cmath>
#include <fmt/format.h>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/level/level_json.h"
#include "core/project/field.h"
#include "core/rules/kit.h"

namespace oddfloor {
namespace {

constexpr int kHeightStep = 10;
using Decoded = std::optional<FieldValue>;

std::optional<int64_t> wholeNumber(const Field& field, const Json& json) {
    if (!json.is_number()) return {};
    const auto value = json.get<double>();
    if (value != std::floor(value) || value < static_cast<double>(field.least) ||
        value > static_cast<double>(field.most))
        return {};
    return static_cast<int64_t>(value);
}

template <class Pair>
std::optional<Pair> twoNumbers(const Field& field, const Json& json) {
    if (!json.is_array() || json.size() != 2) return {};
    const auto first = wholeNumber(field, json[0]);
    const auto second = wholeNumber(field, json[1]);
    if (!first || !second) return {};
    return Pair{static_cast<int>(*first), static_cast<int>(*second)};
}

Decoded count(const Field& field, const Json& json) {
    const auto range = twoNumbers<Range>(field, json.is_number() ? Json::array({json, json}) : json);
    return range && range->least <= range->most ? Decoded(*range) : std::nullopt;
}

Decoded chance(const Json& json) {
    if (!json.is_number() || json.get<double>() < 0 || json.get<double>() > 1) return {};
    return Chance{static_cast<int>(std::lround(json.get<double>() * Chance::kCertain))};
}

Decoded height(const Field& field, const Json& json) {
    if (!json.is_number()) return {};
    const double centimetres = json.get<double>() * 100;
    const double stepped = std::round(centimetres / kHeightStep) * kHeightStep;
    if (std::abs(centimetres - stepped) > 1e-3) return {};
    return wholeNumber(field, stepped);
}

std::optional<std::string> choice(const Field& field, const Json& json) {
    if (!json.is_string() && !json.is_number_integer()) return {};
    const std::string typed = lowerCase(json.is_string() ? json.get<std::string>() : json.dump());
    const auto found = std::ranges::find(field.choices, typed, lowerCase);
    return found == field.choices.end() ? std::nullopt : std::optional(*found);
}

std::optional<std::string> name(const Json& json) {
    if (!json.is_string() || !isUsableName(json.get_ref<const std::string&>())) return {};
    return json.get<std::string>();
}

std::optional<std::string> row(const Field& field, const Json& json) {
    if (!json.is_string() || characterCount(json.get_ref<const std::string&>()) > field.most) return {};
    return json.get<std::string>();
}

Decoded vector(const Field& field, const Json& json) {
    std::array<int, 3> numbers{};
    if (!json.is_array() || json.size() != numbers.size()) return {};
    for (size_t i = 0; i < numbers.size(); ++i) {
        const auto number = wholeNumber(field, json[i]);
        if (!number) return {};
        numbers.at(i) = static_cast<int>(*number);
    }
    return numbers;
}

Decoded decimals(const Field& field, const Json& json) {
    Json thousandths = json.is_number() ? Json::array({json, json, json}) : json;
    if (!thousandths.is_array()) return {};
    for (Json& number : thousandths)
        if (number.is_number()) number = std::round(number.get<double>() * kDecimalsPerUnit);
    return vector(field, thousandths);
}

Json decimalsToJson(const std::array<int, 3>& thousandths) {
    Json numbers = Json::array();
    for (const int one : thousandths) numbers.push_back(plainNumber(1.0 * one / kDecimalsPerUnit));
    return numbers;
}

Decoded properties(const Json& json, bool withLists) {
    if (!json.is_object()) return {};
    Properties all;
    for (const auto& item : json.items()) {
        const auto property =
            propertyFromJson(withLists && item.value().is_array() ? Json(item.value().dump()) : item.value());
        if (!property) return {};
        all[item.key()] = *property;
    }
    return all;
}

template <class ReadItem>
Decoded listOf(const Json& json, int64_t fewest, int64_t most, ReadItem readItem) {
    if (!json.is_array() || std::ssize(json) < fewest || std::ssize(json) > most) return {};
    std::vector<typename decltype(readItem(json))::value_type> items;
    for (const Json& entry : json) {
        auto item = readItem(entry);
        if (!item) return {};
        items.push_back(std::move(*item));
    }
    return items;
}

}  // namespace

std::string describeValues(const Field& field) {
    const std::string span = fmt::format("from {} to {}", field.least, field.most);
    switch (field.type) {
        case FieldType::Integer:
            return "a whole number " + span;
        case FieldType::Count:
            return fmt::format("a whole number {}, or [least, most]", span);
        case FieldType::Chance:
            return "a number from 0 to 1";
        case FieldType::Height:
            return fmt::format("metres from {} to {}, in steps of 0.1", metres(static_cast<int>(field.least)),
                               metres(static_cast<int>(field.most)));
        case FieldType::Size:
            return "[width, height], each " + span;
        case FieldType::Tile:
            return "[x, y], each " + span;
        case FieldType::Choice:
            return (field.choices.size() > 1 ? "one of " : "") + joined(field.choices);
        case FieldType::Choices:
            return "a list of one or more of " + joined(field.choices);
        case FieldType::Text:
            return "any text";
        case FieldType::Name:
            return fmt::format("a name of 1 to {} characters", kLongestName);
        case FieldType::Reference:
            return fmt::format("the name of a {}", nameOf(field.refersTo));
        case FieldType::References:
            return fmt::format("a list of {} names", nameOf(field.refersTo));
        case FieldType::Numbers:
            return "a list of whole numbers, each " + span;
        case FieldType::Names:
            return "a list of names";
        case FieldType::NameOrNames:
            return fmt::format("a name, or a list of up to {} names", field.most);
        case FieldType::Changes:
            return "paths of rules in { }, each with a value";
        case FieldType::Flag:
            return "true or false";
        case FieldType::Colour:
            return "a colour as \"#rrggbb\"";
        case FieldType::Vector:
            return "[east, north, up], each " + span;
        case FieldType::Decimals:
            return fmt::format("[x, y, z] or one number, each from {} to {}", 1.0 * field.least / kDecimalsPerUnit,
                               1.0 * field.most / kDecimalsPerUnit);
        case FieldType::Tiles:
            return "a list of [x, y], each " + span;
        case FieldType::Properties:
            return "names in { }, each with text, a number, true or false";
        case FieldType::Rows:
            return fmt::format("a list of up to {0} rows of text, each up to {0} characters long", field.most);
        case FieldType::List:
            return "a list in [ ]";
        case FieldType::Entries:
            return "named entries in { }";
    }
    return {};
}

std::optional<FieldValue> decodeValue(const Field& field, const Json& json) {
    switch (field.type) {
        case FieldType::Integer:
            return wholeNumber(field, json);
        case FieldType::Count:
            return count(field, json);
        case FieldType::Chance:
            return chance(json);
        case FieldType::Height:
            return height(field, json);
        case FieldType::Size:
            return twoNumbers<Size>(field, json);
        case FieldType::Tile:
            return twoNumbers<Point>(field, json);
        case FieldType::Choice:
            return choice(field, json);
        case FieldType::Choices:
            return listOf(json, 1, INT_MAX, [&](const Json& item) { return choice(field, item); });
        case FieldType::Text:
            return json.is_string() ? Decoded(json.get<std::string>()) : std::nullopt;
        case FieldType::Name:
        case FieldType::Reference:
            return name(json);
        case FieldType::Flag:
            return json.is_boolean() ? Decoded(json.get<bool>()) : std::nullopt;
        case FieldType::Colour:
            return json.is_string() ? Decoded(parseColour(json.get<std::string>())) : std::nullopt;
        case FieldType::Vector:
            return vector(field, json);
        case FieldType::Decimals:
            return decimals(field, json);
        case FieldType::Tiles:
            return listOf(json, 0, INT_MAX, [&](const Json& item) { return twoNumbers<Point>(field, item); });
        case FieldType::Properties:
        case FieldType::Changes:
            return properties(json, field.type == FieldType::Changes);
        case FieldType::Numbers:
            return listOf(json.is_number() ? Json::array({json}) : json, 0, INT_MAX, [&](const Json& item) {
                const auto number = wholeNumber(field, item);
                return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
            });
        case FieldType::Names:
        case FieldType::References:
            return listOf(json, 0, field.most, name);
        case FieldType::NameOrNames:
            return listOf(json.is_array() ? json : Json::array({json}), 0, field.most, name);
        case FieldType::Rows:
            return listOf(json, 0, field.most, [&](const Json& item) { return row(field, item); });
        case FieldType::List:
            return json.is_array() ? Decoded(FieldValue()) : std::nullopt;
        case FieldType::Entries:
            return json.is_object() ? Decoded(FieldValue()) : std::nullopt;
    }
    return {};
}

Json changeToJson(const Property& change) {
    const auto* text = std::get_if<std::string>(&change);
    const Result<Json> list = text && text->starts_with('[') ? parseJson(*text) : Json();
    return list && list->is_array() ? *list : toJson(change);
}

Json encodeValue(const Field& field, const FieldValue& value) {
    if (const auto* changes = std::get_if<Properties>(&value); changes && field.type == FieldType::Changes) {
        Json all = Json::object();
        for (const auto& [path, change] : *changes) all[path] = changeToJson(change);
        return all;
    }
    if (const auto* names = std::get_if<std::vector<std::string>>(&value);
        names && names->size() == 1 && field.type == FieldType::NameOrNames)
        return names->front();
    return std::visit(
        [&]<class T>(const T& held) -> Json {
            if constexpr (std::is_same_v<T, std::monostate>)
                return nullptr;
            else if constexpr (std::is_same_v<T, int64_t>)
                return field.type == FieldType::Height ? plainNumber(metres(static_cast<int>(held))) : Json(held);
            else if constexpr (std::is_same_v<T, Range>)
                return held.least == held.most ? Json(held.least) : Json::array({held.least, held.most});
            else if constexpr (std::is_same_v<T, Chance>)
                return plainNumber(static_cast<double>(held.millionths) / Chance::kCertain);
            else if constexpr (std::is_same_v<T, Size> || std::is_same_v<T, Point> || std::is_same_v<T, Properties> ||
                               std::is_same_v<T, std::vector<Point>>)
                return toJson(held);
            else if constexpr (std::is_same_v<T, std::array<int, 3>>)
                return field.type == FieldType::Decimals ? decimalsToJson(held) : Json(held);
            else if constexpr (std::is_same_v<T, Colour>)
                return toText(held);
            else
                return held;
        },
        value);
}

FieldValue valueIn(const Json& owner, const Field& field) {
    if (const Json* given = find(owner, below({}, field.key)))
        if (auto value = decodeValue(field, *given)) return std::move(*value);
    return field.fallback.empty() ? FieldValue() : decodeValue(field, Json::parse(field.fallback)).value();
}

bool applies(const Field& field, Fields table, const Json& owner) {
    if (field.when.key.empty()) return true;
    const FieldValue decider = valueIn(owner, fieldNamed(table, field.when.key));
    const auto holds = [&](std::string_view value) { return std::ranges::count(field.when.values, value) > 0; };
    if (const auto* flag = std::get_if<bool>(&decider)) return holds(*flag ? "true" : "false");
    const auto* text = std::get_if<std::string>(&decider);
    return text ? holds(*text) : field.when.values.empty();
}

bool suits(const Field& field, std::string_view variant) {
    return field.scope.variants.empty() || variant.empty() || std::ranges::count(field.scope.variants, variant) > 0;
}

std::string variantOf(const Json& owner, const Field& decider) {
    const Json* given = find(owner, below({}, decider.key));
    return given && !decodeValue(decider, *given) ? "" : std::get<std::string>(valueIn(owner, decider));
}

}  // namespace oddfloor
