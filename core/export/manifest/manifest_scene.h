#pragma once

#include "core/kit/kit_scene.h"

namespace oddfloor {

/// Adds what an engine builds to a manifest: the pieces, greybox and lights, and the assets of its other entries.
void addScene(Json& manifest, const TileMap& map, const KitChoice& kit);

}  // namespace oddfloor
