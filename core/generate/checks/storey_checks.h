#pragma once

#include "core/rules/level_rules.h"

namespace oddfloor {

/// The cells of all of a level's storeys together.
inline constexpr int kMostCells = 2 * kLargestLevelSide * kLargestLevelSide;

/// The storeys are joined and not too large, and nothing names one that the level lacks.
Problems checkStoreyRules(const LevelRules& rules);

}  // namespace oddfloor
