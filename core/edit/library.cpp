#include "core/edit/library.h"

#include <fmt/format.h>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/level/level_json.h"

namespace oddfloor {
namespace {

/// Follows `pattern` down from `node`; "*" stands for every entry of an object or a list.
void renameAt(Json& node, std::span<const std::string> pattern, const std::string& name, const std::string& newName) {
    if (pattern.empty()) {
        if (node == name) node = newName;
    } else if (pattern.front() != "*") {
        if (Json* next = find(node, {pattern.front()})) renameAt(*next, pattern.subspan(1), name, newName);
    } else if (node.is_structured()) {
        for (Json& entry : node) renameAt(entry, pattern.subspan(1), name, newName);
    }
}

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
                "kits.*.pieces.*.theme"};
    if (referent == Referent::Template)
        return {"levels.*.rooms.*.require.*",       "levels.*.pins.*.template",        "levels.*.sockets.layouts.*",
                "levels.*.kept.sources.*.template", "levels.*.graph.nodes.*.template", "kits.*.templates.*.template"};
    return {"templates.*.objects.*.kind",    "levels.*.pins.*.added.*.kind",    "levels.*.pins.*.removed.*.kind",
            "levels.*.boxes.*.added.*.kind", "levels.*.boxes.*.removed.*.kind", "factions.*.portable_kind",
            "kits.*.pieces.*.kind"};
}

}  // namespace

std::string libraryKey(Referent referent) {
    return referent == Referent::ObjectKind ? "objects" : std::string(nameOf(referent)) + 's';
}

std::string addToLibrary(Json& document, Referent referent, const std::string& model) {
    const Project project = readProject(document);
    const std::string key = libraryKey(referent);
    std::string name =
        freeName(project.namesOf(referent), model.empty() ? key.substr(0, key.size() - 1) : model + "_copy");
    // The built-in faction counts only while there is no other, so it is written out first.
    if (referent == Referent::Faction && keysAt(document, {key}).empty())
        setAt(document, {key, kDefaultFaction}, Json::object());
    const Json* original = model.empty() ? nullptr : find(document, {key, model});
    Json entry = original ? *original : Json::object();
    if (referent == Referent::Campaign && !original && !project.levels.empty())
        entry["stages"] = Json::array({Json{{"level", project.levels.front().name}}});
    if (referent == Referent::Theme && !model.empty()) entry = toJson(project.catalog.themes.at(model));
    if (referent == Referent::ObjectKind) {
        entry = toJson(model.empty() ? ObjectKind{.colour = Colour::fromHex(0x8fa3b8),
                                                  .boxes = {{{10, 10, 0}, {80, 80, 100}, Material::Own}}}
                                     : project.catalog.objects.at(model));
    }
    setAt(document, {key, name}, std::move(entry));
    return name;
}

Result<void> checkNewName(const std::vector<std::string>& taken, const std::string& name) {
    if (!isUsableName(name))
        return failure({}, "That cannot be a name.", fmt::format("Use 1 to {} characters on one line.", kLongestName));
    if (std::ranges::count(taken, name) > 0)
        return failure({}, fmt::format("The name \"{}\" is taken.", name), "Choose another.");
    return {};
}

void renameInLibrary(Json& document, Referent referent, const std::string& name, const std::string& newName) {
    const JsonPath path{libraryKey(referent), name};
    if (newName.empty()) return eraseAt(document, path);
    if (!find(document, path)) setAt(document, path, Json::object());
    renameKey(document[path.front()], name, newName);
    for (const std::string_view use : usesOf(referent)) {
        std::vector<std::string> steps = split(use, '.');
        renameAt(document, steps, name, newName);
        if (steps.front() != "levels") continue;
        // Or going back to a method, or to a star's rules, would bring the old name back.
        for (const JsonPath& within : {JsonPath{"set_aside"}, JsonPath{"stars", "*", "rules"}}) {
            JsonPath deeper = steps;
            deeper.insert(deeper.begin() + 2, within.begin(), within.end());
            renameAt(document, deeper, name, newName);
        }
    }
}

}  // namespace oddfloor
