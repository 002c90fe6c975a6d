#pragma once

#include "core/base/random.h"
#include "core/nav/level_index.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

/// On free floor in rooms. Each takes the farthest from the shortest route of a few tiles drawn at random.
Result<void> placeCollectibles(Level& level, const LevelIndex& index, const LevelRules& rules, StreamKey key);

}  // namespace oddfloor
