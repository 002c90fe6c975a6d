#pragma once

#include "core/project/level_rules.h"

namespace oddfloor {

// One pixel a cell, north up.

std::string toAnomalyPng(const Level& level);

/// The hand paint alone, and clear where the painter decides; for a kept level, all of its map.
std::string toPaintPng(const LevelRules& rules);

}  // namespace oddfloor
