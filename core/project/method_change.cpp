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

/// Such a method's kinds are not those of templates, so its locks mean nothing to any other.
bool namesItsKinds(Method method) {
    const MethodTraits& traits = methodFor(method).traits;
    return !traits.takesRoomRules && !traits.takesGraph;
}

JsonPath locksAside(Method method) {
    return kAside / "locked_kinds" / std::string(nameOf(method));
}

void moveLocks(Json& level, const JsonPath& from, const JsonPath& to) {
    for (const std::string& kind : keysAt(level, from)) {
        if (!find(level, from / kind / "locked") && !find(level, from / kind / "key_in")) continue;
        Json rule = *find(level, from / kind);
        setAt(level, to / kind, std::move(rule));
        eraseWithGroups(level, from / kind, 0);
    }
}

}  // namespace

void setMethod(Json& level, Method method) {
    const auto former = valueNamed<Method>(variantOf(level, fieldNamed(levelFields(), "method")));
    if (former && namesItsKinds(*former)) moveLocks(level, {"rooms"}, locksAside(*former));
    // The size of another method would only cramp one that can take the room that it needs.
    const bool dropsSize = methodFor(method).traits.sizesItself && !(former == method && find(level, {"size"}));
    setAt(level, {"method"}, nameOf(method));
    for (const Field& field : levelFields()) {
        const bool isDropped = (dropsSize && field.key == "size") || (namesItsKinds(method) && field.key == "rooms");
        if (!field.scope.variants.empty())
            settle(level, below({}, field.key), suits(field, nameOf(method)) && !isDropped);
    }
    for (const std::string& kind : keysAt(level, {"rooms"}))
        for (const Field& field : roomRuleFields(kind))
            settle(level, JsonPath{"rooms", kind} / field.key, suits(field, nameOf(method)), 2);
    moveLocks(level, locksAside(method), {"rooms"});
}

}  // namespace oddfloor
