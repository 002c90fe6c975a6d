#pragma once

#include "core/generate/layout/method.h"
#include "core/nav/level_index.h"

namespace oddfloor {

/// Makes the shortcuts, one-way doors and secret doors that the rules ask for. It takes only doors that a player can do
/// without, so that none is a trap or a way round a lock.
Result<void> latchDoors(Draft& draft, LevelIndex& index, const LevelRules& rules, StreamKey key);

}  // namespace oddfloor
