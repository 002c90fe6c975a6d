#include "core/edit/library.h"

#include <fmt/format.h>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/level/level_json.h"
#include "core/project/project_json.h"
#include "core/project/references.h"
#include "core/project/room_template_json.h"

namespace oddfloor {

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
        return failure("bad_name", {}, "That cannot be a name.",
                       fmt::format("Use 1 to {} characters on one line.", kLongestName));
    if (std::ranges::count(taken, name) > 0)
        return failure("name_taken", {}, fmt::format("The name \"{}\" is taken.", name), "Choose another.");
    return {};
}

void renameInLibrary(Json& document, Referent referent, const std::string& name, const std::string& newName) {
    const JsonPath path{libraryKey(referent), name};
    if (newName.empty()) return eraseAt(document, path);
    if (!find(document, path)) setAt(document, path, Json::object());
    renameKey(document[path.front()], name, newName);
    forEachReference(document, referent, [&](Json& used) {
        if (used == name) used = newName;
    });
}

bool isUnusedName(const Json& document, Referent referent, const std::string& name) {
    constexpr auto kOfGenerator =
        nameList("enemy", "drawer", "double_drawer", "vase", "corner_light", "drawer_barricade", "portable_barricade");
    if (find(document, {libraryKey(referent), name})) return false;
    if (referent == Referent::Theme) return !builtInCatalog().themes.contains(name);
    if (std::ranges::count(kOfGenerator, name) > 0) return false;
    if (!builtInCatalog().objects.contains(name)) return true;

    bool isUsed = false;
    Json searched = document;
    forEachReference(searched, referent, [&](const Json& used) { isUsed = isUsed || used == name; });
    return !isUsed;
}

}  // namespace oddfloor
