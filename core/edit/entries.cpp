#include "core/edit/entries.h"

#include <fmt/format.h>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/text_rows.h"
#include "core/edit/library.h"
#include "core/project/level_rules_json.h"
#include "core/project/room_template_json.h"

namespace oddfloor {
namespace {

JsonPath pathOf(Section section) {
    return {std::string(nameOf(section))};
}

/// With space round it to grow into.
Grid<char> plainRoom() {
    const Grid<char> room = gridFromRows({"O######O", "#......#", "#......#", "#......#", "#......#", "O##DD##O"});
    return room.reframed(room.bounds().grown(3), ' ');
}

/// Empty for a block or a layout.
std::string kindOf(const Json& document, const std::string& name) {
    if (variantOf(*find(document, templatePath(name)), fieldNamed(templateFields(), "type")) !=
        nameOf(TemplateType::Room))
        return {};
    return std::get<std::string>(valueIn(*find(document, templatePath(name)), fieldNamed(templateFields(), "kind")));
}

bool isOnlyOfItsKind(const Json& document, const std::string& name) {
    const std::string kind = kindOf(document, name);
    const auto isOfKind = [&](const std::string& other) { return kindOf(document, other) == kind; };
    return !kind.empty() && std::ranges::count_if(keysAt(document, {"templates"}), isOfKind) == 1;
}

bool isNewKind(const Json& document, const std::string& kind) {
    const auto isOfKind = [&](const std::string& name) { return lowerCase(kindOf(document, name)) == lowerCase(kind); };
    return !isUnaskedKind(lowerCase(kind)) && std::ranges::none_of(keysAt(document, {"templates"}), isOfKind);
}

bool hasCounts(const Json& document, const std::string& level) {
    return suits(fieldNamed(roomRuleFields({}), "count"),
                 variantOf(*find(document, levelPath(level)), fieldNamed(levelFields(), "method")));
}

std::vector<std::string> nodesOfKind(const Json& document, const std::string& level, const std::string& kind) {
    std::vector<std::string> ids = keysAt(document, below(levelPath(level), "graph.nodes"));
    std::erase_if(ids, [&](const std::string& id) {
        const Json* own = find(document, nodePath(level, id) / "kind");
        return !own || *own != kind;
    });
    return ids;
}

/// Returns whether the list was there and had it.
bool dropFromList(Json& document, const JsonPath& path, const std::string& name) {
    Json* list = find(document, path);
    if (!list || !list->is_array()) return false;
    const auto entry = std::find(list->begin(), list->end(), name);
    if (entry == list->end()) return false;
    list->erase(entry);
    if (list->empty()) eraseAt(document, path);
    return true;
}

/// Returns whether the level required it.
bool stopRequiring(Json& document, const std::string& level, const std::string& name) {
    bool found = false;
    for (const std::string& kind : keysAt(document, levelPath(level) / "rooms"))
        found = dropFromList(document, roomRulePath(level, kind) / "require", name) || found;
    return found;
}

}  // namespace

std::string addLevel(Json& document) {
    std::string name = freeName(keysAt(document, {"levels"}), "level");
    setAt(document, levelPath(name), {{"method", nameOf(kDefaultMethod)}, {"size", toJson(Size{20, 20})}, {"seed", 1}});
    return name;
}

std::string addTemplate(Json& document, std::optional<Recipe> recipe) {
    // A kind of its own keeps it out of every level until it is asked for.
    std::vector<std::string> taken = keysAt(document, {"templates"});
    for (const std::string& other : keysAt(document, {"templates"})) taken.push_back(kindOf(document, other));
    std::string name = freeName(taken, recipe ? std::string(nameOf(*recipe)) : "room");
    Json room{{"kind", name}};
    if (recipe)
        room["recipe"] = nameOf(*recipe);
    else
        room["tiles"] = rowsFromGrid(plainRoom());
    setAt(document, templatePath(name), std::move(room));
    return name;
}

std::string addTemplate(Json& document, TemplateType type) {
    if (type == TemplateType::Room) return addTemplate(document);
    std::string name = freeName(keysAt(document, {"templates"}), std::string(nameOf(type)));
    Json entry{{"type", nameOf(type)}};
    const auto withMargin = [](const std::vector<std::string>& rows, int margin) {
        const Grid<char> grid = gridFromRows(rows);
        return rowsFromGrid(grid.reframed(grid.bounds().grown(margin), ' '));
    };
    if (type == TemplateType::Block) {
        entry["tiles"] = withMargin({"##", ".."}, 2);
        entry["objects"] = Json::array({toJson(TemplateObject{"desk", {2, 2}})});
    } else {
        entry["cells"] = withMargin(
            {"AAAA.", "AAAA.EEE", "AAAA.EEE", "AAAA.EEE", "..........", " SSS.BBBBB", " SSS.BBBBB", " SSS.BBBBB"}, 6);
    }
    setAt(document, templatePath(name), std::move(entry));
    return name;
}

std::string duplicateEntry(Json& document, Section section, const std::string& name) {
    std::string copy = freeName(keysAt(document, pathOf(section)), name + "_copy");
    Json& entries = *find(document, pathOf(section));
    entries[copy] = Json(entries[name]);
    placeAfter(entries, copy, name);
    return copy;
}

void placeAfter(Json& entries, const std::string& name, const std::string& other) {
    if (name == other || !entries.contains(other)) return;
    Json ordered = Json::object();
    for (const auto& item : entries.items()) {
        if (item.key() != name) ordered[item.key()] = item.value();
        if (item.key() == other) ordered[name] = entries[name];
    }
    entries = std::move(ordered);
}

Result<void> checkNewName(const Json& document, Section section, const std::string& name) {
    return checkNewName(keysAt(document, pathOf(section)), name);
}

void renameEntry(Json& document, Section section, const std::string& name, const std::string& newName) {
    if (section == Section::Levels) return renameInLibrary(document, Referent::Level, name, newName);
    renameInLibrary(document, Referent::Template, name, newName);
    bool askedFor = isUnaskedKind(name);
    for (const std::string& level : keysAt(document, {"levels"}))
        askedFor = askedFor || find(document, roomRulePath(level, name)) || !nodesOfKind(document, level, name).empty();
    if (!askedFor && kindOf(document, newName) == name && isOnlyOfItsKind(document, newName) &&
        isNewKind(document, newName))
        setAt(document, templatePath(newName) / "kind", newName);
}

void removeEntry(Json& document, Section section, const std::string& name) {
    if (section == Section::Templates) {
        const bool endsItsKind = isOnlyOfItsKind(document, name);
        for (const std::string& level : keysAt(document, {"levels"})) {
            stopRequiring(document, level, name);
            dropFromList(document, below(levelPath(level), "sockets.layouts"), name);
            if (endsItsKind) eraseAt(document, roomRulePath(level, kindOf(document, name)));
        }
    }
    eraseAt(document, pathOf(section) / name);
}

void setTemplateKind(Json& document, const std::string& name, const std::string& kind) {
    const std::string oldKind = kindOf(document, name);
    const bool endsItsKind = isOnlyOfItsKind(document, name);
    setAt(document, templatePath(name) / "kind", kind);
    if (kind == oldKind) return;
    for (const std::string& level : keysAt(document, {"levels"})) {
        for (const std::string& id : endsItsKind ? nodesOfKind(document, level, oldKind) : std::vector<std::string>())
            setAt(document, nodePath(level, id) / "kind", kind);
        const bool ruleIsOrphaned = endsItsKind && find(document, roomRulePath(level, oldKind));
        if (ruleIsOrphaned && !isUnaskedKind(kind) && !find(document, roomRulePath(level, kind))) {
            renameKey(*find(document, levelPath(level) / "rooms"), oldKind, kind);
            continue;
        }
        const bool wasRequired = stopRequiring(document, level, name);
        if (ruleIsOrphaned) eraseAt(document, roomRulePath(level, oldKind));
        if (wasRequired) useInLevel(document, level, name);
    }
}

void useInLevel(Json& document, const std::string& level, const std::string& name) {
    const std::string kind = kindOf(document, name);
    const JsonPath path = roomRulePath(level, kind);
    if (!find(document, path)) addRoomRule(document, level, kind);
    const Field& countField = fieldNamed(roomRuleFields(kind), "count");
    const Field& requireField = fieldNamed(roomRuleFields(kind), "require");
    auto required = std::get<std::vector<std::string>>(valueIn(*find(document, path), requireField));
    if (isUnaskedKind(kind)) required.clear();
    if (std::ranges::find(required, name) == required.end()) required.push_back(name);
    const auto count = std::get<Range>(valueIn(*find(document, path), countField));
    if (const auto needed = static_cast<int>(required.size()); needed > count.least && hasCounts(document, level))
        setAt(document, path / "count", encodeValue(countField, Range{needed, std::max(needed, count.most)}));
    setAt(document, path / "require", required);
}

void addRoomRule(Json& document, const std::string& level, const std::string& kind) {
    setAt(document, roomRulePath(level, kind), hasCounts(document, level) ? Json{{"count", 1}} : Json::object());
}

}  // namespace oddfloor
