#include "tests/support/random_rules.h"

#include "core/project/level_rules_json.h"
#include "core/project/override.h"
#include "core/rules/level_rules.h"

namespace oddfloor::test {
namespace {

int drawNear(int usual, const Field& field, Random& random) {
    const int drawn = random.in({usual / 3, std::max(usual * 3 / 2, 2) + 1});
    return static_cast<int>(std::clamp<int64_t>(drawn, field.least, field.most));
}

/// Null for a field that names or paints something.
Json drawValue(const Field& field, const FieldValue& usual, Random& random) {
    if (field.type == FieldType::Flag) return random.below(2) == 0;
    if (field.type == FieldType::Choice) return random.pick(field.choices);
    if (field.type == FieldType::Chance) return random.below(11) / 10.0;
    if (const auto* number = std::get_if<int64_t>(&usual); number && field.type == FieldType::Integer)
        return drawNear(static_cast<int>(*number), field, random);
    if (const auto* range = std::get_if<Range>(&usual)) {
        const int least = drawNear(range->least, field, random);
        return Json::array({least, std::max(least, drawNear(range->most, field, random))});
    }
    const auto* size = std::get_if<Size>(&usual);
    if (!size) return {};
    const auto side = [&](int before) {
        return std::max<int64_t>(random.in({before * 2 / 3, before * 3 / 2}), field.least);
    };
    return Json::array({side(size->width), side(size->height)});
}

/// A rule that the method has no use for is refused, and so stays out.
void drawFields(Json& level, const JsonPath& owner, Fields fields, Random& random) {
    for (const Field& field : fields) {
        if (field.key == "method" || random.below(3) != 0) continue;
        if (const Json value = drawValue(field, valueIn(*find(level, owner), field), random); !value.is_null())
            setRule(level, below(owner, field.key), value);
    }
}

}  // namespace

Json withRandomRules(Json document, Random& random) {
    Json& level = document["levels"].front();
    drawFields(level, {}, levelFields(), random);
    for (const std::string& kind : keysAt(level, {"rooms"}))
        drawFields(level, {"rooms", kind}, roomRuleFields(kind), random);
    return document;
}

}  // namespace oddfloor::test
