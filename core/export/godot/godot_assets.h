#pragma once

#include <filesystem>

#include "core/kit/kit_scene.h"

namespace oddfloor {

/// "PackedScene" or "Mesh"; empty if Godot can make neither of such a path.
std::string_view godotTypeOf(const std::string& asset);

/// Fails on the first asset that is not Godot's.
Result<void> checkGodotKit(const KitChoice& choice);

}  // namespace oddfloor
