#include "core/project/method_change.h"

#include "core/generate/methods/methods.h"
#include "core/project/level_rules_json.h"

namespace oddfloor {
namespace {

const JsonPath kAside{"set_aside"};

/// And the groups that this leaves empty, as far up as `depth`.
void eraseWithGroups(Json& level, JsonPath path, size_t depth) {
    do {
        eraseAt(level, path);
        path.pop_back();
    } while (path.size() > depth && keysAt(level, path).empty());
}

/// Moves a rule into the level or out of it. `rule` is its path there, and groups up to `depth` stay even if empty.
void settle(Json& level, const JsonPath& rule, bool wanted, size_t depth = 0) {
    JsonPath aside = kAside;
    aside.insert(aside.end(), rule.begin(), rule.end());
    const Json* value = find(level, wanted ? aside : rule);
    if (!value || (wanted && find(level, rule))) return;

    Json moved = *value;
    // Parts of it may have gone ahead.
    if (const Json* earlier = wanted ? nullptr : find(level, aside);
        earlier && earlier->is_object() && moved.is_object())
        for (const auto& item : earlier->items())
            if (moved.contains(item.key()) && item.value().is_object() && moved[item.key()].is_object())
                moved[item.key()].update(item.value());
    setAt(level, wanted ? rule : aside, std::move(moved));
    eraseWithGroups(level, wanted ? aside : rule, wanted ? 0 : depth);
}

}  // namespace

void setMethod(Json& level, Method method) {
    // The size of another method would only cramp one that can take the room that it needs.
    const bool dropsSize =
        methodFor(method).traits.sizesItself &&
        !(variantOf(level, fieldNamed(levelFields(), "method")) == nameOf(method) && find(level, {"size"}));
    setAt(level, {"method"}, nameOf(method));
    for (const Field& field : levelFields())
        if (!field.scope.variants.empty())
            settle(level, below({}, field.key), suits(field, nameOf(method)) && !(dropsSize && field.key == "size"));
    for (const std::string& kind : keysAt(level, {"rooms"}))
        for (const Field& field : roomRuleFields(kind))
            settle(level, JsonPath{"rooms", kind} / field.key, suits(field, nameOf(method)), 2);
}

}  // namespace oddfloor
