#include "core/export/godot/godot_assets.h"

#include <fmt/format.h>

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/kit/asset_files.h"

namespace oddfloor {
namespace {

std::vector<std::pair<std::string, JsonPath>> assetsOf(const KitChoice& choice) {
    std::vector<std::pair<std::string, JsonPath>> assets;
    if (!choice.kit) return assets;
    for (const KitList list : valuesOf<KitList>()) {
        for (int index = 0; const KitRow& row : choice.kit->rows(list)) {
            const JsonPath path = kitPath(choice.kit->name) / nameOf(list) / std::to_string(index++) / "asset";
            if (row.weight > 0 && !row.asset.empty() && lowerCase(row.asset) != kNoAsset)
                assets.emplace_back(row.asset, path);
        }
    }
    return assets;
}

}  // namespace

std::string_view godotTypeOf(const std::string& asset) {
    const auto endsIt = [lower = lowerCase(asset)](std::string_view extension) { return lower.ends_with(extension); };
    if (std::ranges::any_of(std::array{".obj", ".mesh", ".res", ".tres"}, endsIt)) return "Mesh";
    const bool isScene =
        std::ranges::any_of(std::array{".tscn", ".scn", ".glb", ".gltf", ".blend", ".fbx", ".dae"}, endsIt);
    return isScene || asset.starts_with("uid://") ? "PackedScene" : "";
}

Result<void> checkGodotKit(const KitChoice& choice) {
    for (const auto& [asset, path] : assetsOf(choice))
        if (godotTypeOf(asset).empty() || asset.starts_with('/') || asset.find(':') == 1)
            return failure({path},
                           fmt::format("\"{}\" is not the path of a scene or a mesh in a Godot project.", asset),
                           "Write a path such as res://kit/wall.tscn, or choose another kit.");
    return {};
}

Problems findMissingAssets(const KitChoice& choice, const std::filesystem::path& scene) {
    constexpr std::string_view kRoot = "res://";
    const std::filesystem::path root = godotProjectOf(scene);
    if (root.empty()) return {};
    Problems problems;
    std::error_code unreadable;
    for (const auto& [asset, path] : assetsOf(choice)) {
        const std::filesystem::path file = asset.starts_with(kRoot) ? root / pathFromUtf8(asset.substr(kRoot.size()))
                                                                    : scene.parent_path() / pathFromUtf8(asset);
        if (!asset.starts_with("uid://") && !std::filesystem::exists(file, unreadable))
            problems.push_back(warning(
                {path}, fmt::format("The Godot project has no {}, and a scene that needs it will not load.", asset),
                "Add the file, or correct the path."));
    }
    return problems;
}

}  // namespace oddfloor
