#include "core/export/godot/godot_assets.h"

#include <fmt/format.h>

#include "core/base/files.h"
#include "core/base/text.h"

namespace oddfloor {

std::string_view godotTypeOf(const std::string& asset) {
    const auto endsIt = [lower = lowerCase(asset)](std::string_view extension) { return lower.ends_with(extension); };
    if (std::ranges::any_of(std::array{".obj", ".mesh", ".res", ".tres"}, endsIt)) return "Mesh";
    const bool isScene =
        std::ranges::any_of(std::array{".tscn", ".scn", ".glb", ".gltf", ".blend", ".fbx", ".dae"}, endsIt);
    return isScene || asset.starts_with("uid://") ? "PackedScene" : "";
}

Result<void> checkGodotKit(const KitChoice& choice) {
    if (!choice.kit) return {};
    for (const auto& [asset, path] : assetsOf(*choice.kit))
        if (godotTypeOf(asset).empty() || asset.starts_with('/') || asset.find(':') == 1)
            return failure("bad_asset_path", {path},
                           fmt::format("\"{}\" is not the path of a scene or a mesh in a Godot project.", asset),
                           "Write a path such as res://kit/wall.tscn, or choose another kit.");
    return {};
}

}  // namespace oddfloor
