#pragma once

#include "core/base/random.h"
#include "core/level/level.h"
#include "core/project/level_rules.h"

namespace oddfloor {

/// If the rules ask for stealth: trap spots and traps, waypoints, a patrol for each enemy, and loose props.
Result<void> prepareStealth(Level& level, const LevelRules& rules, StreamKey key);

}  // namespace oddfloor
