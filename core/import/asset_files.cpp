#include "core/import/asset_files.h"

#include <fmt/format.h>
#include <map>

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/export/own_files.h"
#include "core/kit/prefab.h"
#include "core/level/level_json.h"
#include "core/project/kit_json.h"
#include "core/project/project_json.h"
#include "core/scene/models.h"

namespace oddfloor {
namespace {

namespace fs = std::filesystem;

constexpr int kMostFilesSearched = 100'000;

/// Of files with one name, the first of these is taken: a scene or prefab is made from the model beside it.
constexpr std::array kExtensions{".uasset", ".prefab", ".tscn", ".scn", ".glb",
                                 ".gltf",   ".blend",  ".fbx",  ".dae", ".obj"};

/// "Sofa (1)" as "sofa_1".
std::string plainName(std::string_view typed) {
    std::string name = lowerCase(typed);
    std::ranges::replace_if(
        name, [](char one) { return one == ' ' || one == '-'; }, '_');
    std::erase_if(name, [](char one) { return one == '(' || one == ')'; });
    return name;
}

std::optional<std::pair<KitList, std::string>> subjectNamed(const Project& project, const std::string& name,
                                                            bool roomsFirst) {
    const auto isIt = [&](const std::string& other) { return plainName(fileNameOf(other)) == name; };
    const auto room = std::ranges::find_if(
        project.templates, [&](const RoomTemplate& one) { return one.isRoom() && !one.recipe && isIt(one.name); });
    if (roomsFirst && room != project.templates.end()) return {{KitList::Templates, room->name}};
    if (modelNamed(name, project.catalog)) return {{KitList::Pieces, name}};
    for (const std::string& model : usualModels(project.catalog))
        if (isIt(model)) return {{KitList::Pieces, model}};
    for (const KitList list : {KitList::Markers, KitList::Triggers})
        if (std::ranges::count(kitRowFields(list).front().choices, name) > 0) return {{list, name}};
    if (room != project.templates.end()) return {{KitList::Templates, room->name}};
    return {};
}

std::optional<std::pair<KitList, std::string>> subjectOf(const Project& project, const fs::path& file) {
    std::string name = plainName(toUtf8(file.stem()));
    for (const std::string_view prefix : {"sm_", "bp_", "pf_"})
        if (name.starts_with(prefix)) name.erase(0, prefix.size());
    const bool roomsFirst = lowerCase(toUtf8(file.parent_path().filename())) == nameOf(KitList::Templates);
    if (auto whole = subjectNamed(project, name, roomsFirst)) return whole;
    const size_t last = name.rfind('_');
    const bool isVariant =
        last != std::string::npos &&
        (last + 2 == name.size() || name.find_first_not_of("0123456789", last + 1) == std::string::npos);
    return isVariant ? subjectNamed(project, name.substr(0, last), roomsFirst) : std::nullopt;
}

}  // namespace

Result<FolderAssets> findAssets(const Project& project, const fs::path& folder, const Kit& kit) {
    std::map<fs::path, std::pair<ptrdiff_t, fs::path>> byName;
    std::error_code fault;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, fault);
    for (int seen = 0; !fault && entry != fs::recursive_directory_iterator(); entry.increment(fault)) {
        if (++seen > kMostFilesSearched)
            return failure("past_limit", {}, fmt::format("The folder holds more than {} files.", kMostFilesSearched),
                           "Choose the kit's own folder.");
        const auto rank =
            std::ranges::find(kExtensions, lowerCase(toUtf8(entry->path().extension()))) - kExtensions.begin();
        if (rank == std::ssize(kExtensions) || isGreybox(entry->path())) continue;
        auto& best = byName.try_emplace(fs::path(entry->path()).replace_extension(), rank, entry->path()).first->second;
        best = std::min(best, {rank, entry->path()});
    }
    if (fault)
        return failure("cannot_read", {}, fmt::format("Cannot read {}: {}.", toUtf8(folder), fault.message()),
                       "Choose another folder.");

    FolderAssets assets;
    std::optional<Problem> stray;
    for (const auto& [name, best] : byName) {
        const auto subject = subjectOf(project, best.second);
        const Result<std::string> asset = assetPathOf(best.second);
        if (subject && asset)
            assets.found.push_back({subject->first, subject->second, *asset});
        else if (subject)
            stray = asset.error();
        else if (!usesFile(kit, best.second))
            assets.others.push_back(toUtf8(best.second.filename()));
    }
    if (!assets.found.empty()) return assets;
    if (stray) return tl::unexpected(*stray);
    return failure("no_assets_found", {},
                   "No file in the folder is named after a piece, a marker, a trigger or a template, but for levels "
                   "and starter files that are still greybox.",
                   "Name them as in the starter kit, such as wall.glb, wall_2.tscn or SM_Wall.uasset.");
}

Json newKitRow(const Project& project, KitList list, const std::string& subject) {
    Json row{{kitRowFields(list).front().key, subject}};
    if (const RoomTemplate* room = project.findTemplate(subject); room && list == KitList::Templates) {
        row["where"][kShapeProperty] = shapeOf(*room);
        if (!room->height) row["where"][kHeightProperty] = toJson(Property(metres(prefabHeightOf(project, *room))));
    }
    return row;
}

int addAssets(Json& document, const std::string& kit, const std::vector<FoundAsset>& assets) {
    const Project project = readProject(document);
    const Kit& before = *std::ranges::find(project.kits, kit, &Kit::name);
    const auto stemOf = [](const std::string& asset) { return pathFromUtf8(asset).replace_extension(); };
    int added = 0;
    for (const auto& [list, subject, asset] : assets) {
        const std::vector<KitRow>& rows = before.rows(list);
        if (std::ranges::count(rows, asset, &KitRow::asset) > 0) continue;
        const auto twin = std::ranges::find(rows, stemOf(asset), [&](const KitRow& row) { return stemOf(row.asset); });
        const JsonPath path = kitPath(kit) / nameOf(list);
        if (twin == rows.end()) appendAt(document, path, newKitRow(project, list, subject));
        const size_t index = twin == rows.end() ? find(document, path)->size() - 1 : twin - rows.begin();
        setAt(document, path / std::to_string(index) / "asset", asset);
        ++added;
    }
    return added;
}

}  // namespace oddfloor
