#include "core/project/references.h"

#include <map>
#include <set>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/rules/room_template.h"

namespace oddfloor {
namespace {

std::vector<std::string_view> usesOf(Referent referent) {
    if (referent == Referent::Faction) return {"levels.*.enemies.factions.*"};
    if (referent == Referent::Level) return {"campaigns.*.stages.*.level"};
    if (referent == Referent::Modifier) return {"levels.*.modifiers.*", "campaigns.*.stages.*.modifiers.*"};
    if (referent == Referent::Quest) return {"levels.*.quests.*", "modifiers.*.add.quests", "modifiers.*.set.quests.*"};
    if (referent == Referent::Campaign || referent == Referent::Kit) return {};
    if (referent == Referent::Theme)
        return {"templates.*.theme",           "levels.*.corridors.theme",
                "levels.*.hallways.themes.*",  "levels.*.hallways.start_theme",
                "levels.*.hallways.end_theme", "levels.*.boxes.*.theme",
                "kits.*.pieces.*.theme",       "levels.*.building.spare_themes.*"};
    if (referent == Referent::Template)
        return {"levels.*.rooms.*.require.*",
                "levels.*.pins.*.template",
                "levels.*.sockets.layouts.*",
                "levels.*.kept.sources.*.template",
                "levels.*.graph.nodes.*.template",
                "kits.*.templates.*.template",
                "levels.*.anomalies.inside_templates.*",
                "levels.*.seam_pins.*.template"};
    return {"templates.*.objects.*.kind",
            "levels.*.pins.*.added.*.kind",
            "levels.*.pins.*.removed.*.kind",
            "levels.*.boxes.*.added.*.kind",
            "levels.*.boxes.*.removed.*.kind",
            "levels.*.seam_pins.*.objects.*.kind",
            "levels.*.anomalies.lap_objects.*",
            "factions.*.portable_kind",
            "kits.*.pieces.*.kind",
            "objects.*.goes_with.*"};
}

/// The first spelling of each name that it is given.
class Speller {
public:
    void learn(const std::string& name) {
        exact_.insert(name);
        usual_.try_emplace(lowerCase(name), name);
    }

    template <class Names>
    void learnAll(const Names& names) {
        for (const std::string& name : names) learn(name);
    }

    void operator()(Json& value) const {
        if (!value.is_string() || exact_.contains(value)) return;
        if (const auto usual = usual_.find(lowerCase(value.get<std::string>())); usual != usual_.end())
            value = usual->second;
    }

    /// For a name that is made by being used, as a kind or a lock is.
    void introduce(Json& value) {
        (*this)(value);
        if (value.is_string()) learn(value);
    }

private:
    std::set<std::string> exact_;
    std::map<std::string, std::string> usual_;
};

void respellKinds(Json& document) {
    Speller kinds;
    kinds.learnAll(std::array{kStartKind, kEndKind});
    forEachAt(document, "levels.*.rooms", [&](const Json& rules) { kinds.learnAll(keysAt(rules, {})); });
    forEachAt(document, "templates.*.kind", [&](Json& kind) { kinds.introduce(kind); });
    forEachAt(document, "levels.*.graph.nodes.*.kind", std::ref(kinds));
    for (const char* use : {"levels.*.mission.kinds.*", "levels.*.mission.false_goal"})
        forEachAt(document, use, std::ref(kinds));
}

void respellGraph(Json& level) {
    Speller nodes;
    nodes.learnAll(keysAt(level, {"graph", "nodes"}));
    for (const char* end : {"graph.links.*.from", "graph.links.*.to"}) forEachAt(level, end, std::ref(nodes));
    Speller locks;
    locks.learnAll(keysAt(level, {"keys"}));
    for (const std::string use : {"graph.nodes.*.key", "graph.nodes.*.switch", "graph.links.*.lock", "mission.keys"})
        for (const std::string& pattern : {use, use + ".*"})
            forEachAt(level, pattern, [&](Json& lock) { locks.introduce(lock); });
}

}  // namespace

void forEachAt(Json& node, std::string_view pattern, const std::function<void(Json&)>& visit) {
    if (pattern.empty()) return visit(node);
    const std::string step(pattern.substr(0, pattern.find('.')));
    pattern.remove_prefix(std::min(step.size() + 1, pattern.size()));
    if (step != "*") {
        if (Json* next = find(node, {step})) forEachAt(*next, pattern, visit);
    } else if (node.is_structured()) {
        for (Json& entry : node) forEachAt(entry, pattern, visit);
    }
}

void forEachReference(Json& document, Referent referent, const std::function<void(Json&)>& visit) {
    constexpr std::string_view kInLevel = "levels.*.";
    for (const std::string_view use : usesOf(referent)) {
        forEachAt(document, use, visit);
        if (!use.starts_with(kInLevel)) continue;
        // Or going back to a method, or to a star's rules, would bring an old name back.
        for (const std::string_view within : {"set_aside.", "stars.*.rules."})
            forEachAt(document, std::string(use).insert(kInLevel.size(), within), visit);
    }
}

void respell(Json& document) {
    for (const auto& [referent, section] : {std::pair{Referent::Template, "templates"},
                                            {Referent::Faction, "factions"},
                                            {Referent::Level, "levels"},
                                            {Referent::Modifier, "modifiers"},
                                            {Referent::Quest, "quests"}}) {
        Speller names;
        names.learnAll(keysAt(document, {section}));
        forEachReference(document, referent, std::ref(names));
    }
    respellKinds(document);
    forEachAt(document, "levels.*", respellGraph);
}

}  // namespace oddfloor
