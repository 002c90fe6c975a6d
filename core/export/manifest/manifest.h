#pragma once

#include "core/kit/kit_scene.h"

namespace oddfloor {

std::string toManifest(const Level& level, const KitChoice& kit = {});

}  // namespace oddfloor
