#pragma once

#include "core/kit/kit_scene.h"

namespace oddfloor {

/// A Godot 4 scene with its scripts built in. Fails if the kit is not for Godot.
Result<std::string> toTscn(const Level& level, const KitChoice& kit = {});

}  // namespace oddfloor
