#pragma once

#include "core/base/random.h"
#include "core/generate/populate/enemies.h"
#include "core/level/level.h"
#include "core/nav/level_index.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

// Both do nothing unless the rules ask for stealth.

/// Trap spots and traps. They come before the enemies and keep off all `enemyPoints`, so that more enemies move none.
Result<void> placeTraps(Level& level, const LevelIndex& index, const EnemyPoints& enemyPoints, const LevelRules& rules,
                        StreamKey key);
/// Waypoints, a patrol for each enemy, and loose props.
Result<void> prepareStealth(Level& level, const LevelIndex& index, const LevelRules& rules, StreamKey key);

}  // namespace oddfloor
