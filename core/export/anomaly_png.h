#pragma once

#include "core/base/codecs/png.h"
#include "core/rules/project.h"

namespace oddfloor {

// One pixel a cell, north up.

std::string toAnomalyPng(const Level& level);

/// Whether it has only the pixels that toAnomalyPng or toPaintPng writes.
bool isAnomalyPicture(const Picture& picture);

/// The hand paint; for a kept level, all of its map. Where the painter decides, the level of its own seed shows to
/// paint against, so faintly that an import takes it for clear.
std::string toPaintPng(const Project& project, const LevelRules& rules);

}  // namespace oddfloor
