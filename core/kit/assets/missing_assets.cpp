#include "core/kit/assets/missing_assets.h"

#include <fmt/format.h>

#include "core/base/fixes.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/kit/assets/engine_project.h"

namespace oddfloor {
namespace {

namespace fs = std::filesystem;

/// Sorted, and only the first of a very full folder.
Paths entriesOf(const fs::path& folder) {
    constexpr size_t kMostEntries = 5000;
    Paths entries;
    std::error_code fault;
    for (fs::directory_iterator entry(folder, fault);
         !fault && entry != fs::directory_iterator() && entries.size() < kMostEntries; entry.increment(fault))
        entries.push_back(entry->path());
    std::ranges::sort(entries);
    return entries;
}

/// The file that is there once each part of the path that is not has been put right; empty if one is too far off.
fs::path respelt(const fs::path& file) {
    std::error_code unreadable;
    if (fs::exists(file, unreadable) || !file.has_relative_path()) return file;
    const fs::path folder = respelt(file.parent_path());
    if (folder.empty()) return {};
    std::vector<std::string> names;
    for (const fs::path& entry : entriesOf(folder)) names.push_back(toUtf8(entry.filename()));
    // By their stems, or a long extension would make any two short names alike.
    const std::string best = nearest(toUtf8(file.filename()), names);
    return didYouMean(toUtf8(file.stem()), {toUtf8(pathFromUtf8(best).stem())}).empty() ? fs::path()
                                                                                        : folder / pathFromUtf8(best);
}

/// How a kit fares in one engine's project.
struct Survey {
    MissingAssets missing;
    /// The assets that are there, or nearly.
    int recognised = 0;
    /// Those whose paths are of its sort.
    int sought = 0;
};

/// Godot counts a path without res:// from the folder of the scene that has it.
fs::path fileOfAsset(const EngineProject& project, const std::string& asset, const fs::path& scene) {
    if (project.engine == Engine::Godot && scene.extension() == ".tscn" && asset.find("://") == std::string::npos)
        return scene.parent_path() / pathFromUtf8(asset);
    if (project.mount != "/Game/" || !asset.starts_with('/') || asset.starts_with(project.mount))
        return project.fileOf(asset);
    const auto plugin =
        engineProjectAt(project.folder.parent_path() / "Plugins" / pathFromUtf8(split(asset, '/').at(1)));
    return plugin ? plugin->fileOf(asset) : fs::path();
}

Survey survey(const Kit& kit, const EngineProject& project, const fs::path& scene) {
    Survey found;
    std::error_code unreadable;
    for (const auto& [asset, path] : assetsOf(kit)) {
        const fs::path file = fileOfAsset(project, asset, scene);
        if (file.empty()) continue;
        const fs::path meant = respelt(file);
        const bool isNear = fs::is_regular_file(meant, unreadable);
        ++found.sought;
        found.recognised += isNear ? 1 : 0;
        if (!fs::is_regular_file(file, unreadable))
            found.missing[asset] = {file, isNear ? assetPathOf(meant).value_or("") : ""};
    }
    return found;
}

}  // namespace

MissingAssets findMissingAssets(const Kit& kit, const Paths& near) {
    if (assetsOf(kit).empty()) return {};
    std::optional<Survey> best;
    const auto consider = [&](const std::optional<EngineProject>& project, bool isLikely) {
        if (!project) return;
        Survey found = survey(kit, *project, near.front());
        if ((found.recognised > 0 || (isLikely && found.sought > 0)) && (!best || found.recognised > best->recognised))
            best = std::move(found);
    };
    std::error_code unreadable;
    for (const fs::path& file : near) {
        if (file.empty()) continue;
        const bool isFirst = &file == &near.front();
        consider(engineProjectOf(file), isFirst);
        if (isFirst && best) break;
        const fs::path folder = fs::absolute(file, unreadable).lexically_normal().parent_path();
        for (const fs::path& beside : entriesOf(folder)) consider(engineProjectAt(beside), isFirst);
        for (const fs::path& beside : entriesOf(folder.parent_path())) consider(engineProjectAt(beside), false);
    }
    return best ? best->missing : MissingAssets();
}

Problems checkAssets(const Kit& kit, const MissingAssets& missing) {
    Problems problems;
    for (const auto& [asset, path] : assetsOf(kit)) {
        const auto found = missing.find(asset);
        if (found == missing.end()) continue;
        const auto& [file, meant] = found->second;
        problems.push_back(
            warning("missing_asset", {path},
                    fmt::format("The engine's project has no {}, so a level that needs it will not load.", asset),
                    meant.empty() ? fmt::format("Add it as {}, or correct the path.", toUtf8(file))
                                  : fmt::format("Did you mean \"{}\"?", meant)));
        if (!meant.empty()) problems.back().fixes = {changeTo(path, meant)};
    }
    return problems;
}

Problems checkAssets(const Project& project, const Paths& near) {
    Problems problems;
    for (const Kit& kit : project.kits) append(problems, checkAssets(kit, findMissingAssets(kit, near)));
    return problems;
}

}  // namespace oddfloor
