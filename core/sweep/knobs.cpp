#include <fmt/format.h>

#include "core/base/text.h"
#include "core/project/field.h"
#include "core/project/level_rules_json.h"
#include "core/sweep/tuning.h"

namespace oddfloor {
namespace {

std::optional<double> numberIn(std::string_view text) {
    const Result<Json> json = parseJson(text);
    return json && json->is_number() ? std::optional(json->get<double>()) : std::nullopt;
}

/// Round its present value; empty if it is not a number.
std::optional<std::pair<double, double>> usualRangeOf(const Field& field, const Json& owner) {
    const FieldValue value = valueIn(owner, field);
    const auto around = [&](int64_t least, int64_t most) {
        return std::pair<double, double>(std::max(least / 2, field.least), std::min(most * 3 / 2 + 2, field.most));
    };
    if (const auto* number = std::get_if<int64_t>(&value); number && field.type == FieldType::Integer)
        return around(*number, *number);
    if (const auto* range = std::get_if<Range>(&value)) return around(range->least, range->most);
    if (const auto* size = std::get_if<Size>(&value))
        return around(std::min(size->width, size->height) * 3 / 2, std::max(size->width, size->height));
    return field.type == FieldType::Chance ? std::optional(std::pair{0.0, 1.0}) : std::nullopt;
}

/// `kind` is that of a room rule, and else empty.
void offer(std::vector<KnobOffer>& offers, const std::string& kind, const Field& field, const Json& owner) {
    const auto range = usualRangeOf(field, owner);
    if (!range) return;
    const std::string key(field.key);
    const std::string group = kind.empty() ? key.substr(0, key.find('.')) : kind + " rooms";
    KnobOffer& added = offers.emplace_back();
    added.knob.rule = kind.empty() ? key : "rooms." + kind + '.' + key;
    std::tie(added.knob.least, added.knob.most) = *range;
    added.label = (group == key ? "" : spaced(group) + ": ") + std::string(field.label);
    added.isWhole = field.type != FieldType::Chance;
}

}  // namespace

Result<Knob> parseKnob(std::string_view text) {
    const size_t equals = text.find('=');
    const size_t dots = text.find("..", equals);
    if (dots != std::string_view::npos) {
        const auto least = numberIn(text.substr(equals + 1, dots - equals - 1));
        const auto most = numberIn(text.substr(dots + 2));
        if (least && most && *least <= *most) return Knob{std::string(text.substr(0, equals)), *least, *most};
    }
    return failure("bad_argument", {}, fmt::format("{} is not a rule with a range.", excerpt(text)),
                   "Write PATH=LEAST..MOST, as in enemies.count=4..20.");
}

std::vector<KnobOffer> knobsOf(const Json& json, const LevelRules& rules) {
    std::vector<KnobOffer> offers;
    for (const Field& field : levelFields())
        if (field.key != "seed" && suits(field, nameOf(rules.method)) && applies(field, levelFields(), json))
            offer(offers, "", field, json);
    for (const std::string& kind : keysAt(json, {"rooms"}))
        for (const Field& field : roomRuleFields(kind))
            if (suits(field, nameOf(rules.method))) offer(offers, kind, field, *find(json, {"rooms", kind}));
    return offers;
}

}  // namespace oddfloor
