#include "core/kit/assets/engine_project.h"

#include <fmt/format.h>

#include "core/base/files.h"

namespace oddfloor {
namespace {

namespace fs = std::filesystem;

fs::path inFull(const fs::path& file) {
    std::error_code unreadable;
    return fs::absolute(file, unreadable).lexically_normal();
}

std::optional<EngineProject> unrealProjectAt(const fs::path& root) {
    std::error_code fault;
    if (!fs::is_directory(root / "Content", fault)) return {};
    for (fs::directory_iterator entry(root, fault); !fault && entry != fs::directory_iterator();
         entry.increment(fault)) {
        const fs::path& file = entry->path();
        if (file.extension() == ".uproject") return EngineProject{Engine::Unreal, root / "Content", "/Game/"};
        if (file.extension() == ".uplugin")
            return EngineProject{Engine::Unreal, root / "Content", '/' + toUtf8(file.stem()) + '/'};
    }
    return {};
}

}  // namespace

fs::path EngineProject::fileOf(const std::string& asset) const {
    if (!asset.starts_with(mount)) return {};
    fs::path file = folder / pathFromUtf8(asset.substr(mount.size()));
    // Unreal may name the object in a package after a dot.
    return engine == Engine::Unreal ? file.replace_extension(".uasset") : file;
}

std::string EngineProject::assetOf(const fs::path& file) const {
    fs::path inside = inFull(file).lexically_relative(folder);
    if (engine == Engine::Unreal) inside.replace_extension();
    const std::u8string text = inside.generic_u8string();
    return mount + std::string(text.begin(), text.end());
}

std::optional<EngineProject> engineProjectAt(const fs::path& root) {
    std::error_code unreadable;
    if (fs::exists(root / "project.godot", unreadable)) return EngineProject{Engine::Godot, inFull(root), "res://"};
    if (fs::is_directory(root / "ProjectSettings", unreadable))
        return EngineProject{Engine::Unity, inFull(root / "Assets"), "Assets/"};
    return unrealProjectAt(inFull(root));
}

std::optional<EngineProject> engineProjectOf(const fs::path& file) {
    for (fs::path root = inFull(file).parent_path(); root.has_relative_path(); root = root.parent_path())
        if (auto project = engineProjectAt(root)) return project;
    return {};
}

Result<std::string> assetPathOf(const fs::path& file) {
    if (const auto project = engineProjectOf(file))
        if (std::string asset = project->assetOf(file);
            !asset.starts_with(project->mount + "../") && project->fileOf(asset) == inFull(file))
            return asset;
    return failure(
        "bad_asset_path", {}, fmt::format("{} is not an asset of a Godot, Unreal or Unity project.", toUtf8(file)),
        "Choose from below a project.godot, from the Assets beside Unity's ProjectSettings, or .uasset files "
        "from the Content beside a .uproject or .uplugin.");
}

bool usesFile(const Kit& kit, const fs::path& file) {
    const Result<std::string> asset = assetPathOf(file);
    return asset && std::ranges::any_of(kit.lists, [&](const std::vector<KitRow>& rows) {
               return std::ranges::count(rows, *asset, &KitRow::asset) > 0;
           });
}

}  // namespace oddfloor
