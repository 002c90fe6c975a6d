#pragma once

#include "core/base/random.h"
#include "core/generate/layout/method.h"
#include "core/nav/level_index.h"

namespace oddfloor {

/// The names that locks are given, in turn.

/// Locks all doors of some rooms, and notes for each key a room that can be reached without it.
Result<void> lockRooms(Draft& draft, LevelIndex& index, const LevelRules& rules, StreamKey key);
/// On free floor, and well inside their rooms.
Result<void> placeKeys(Level& level, const LevelIndex& index, std::span<const KeyRequest> requests,
                       const LevelRules& rules, StreamKey key);
Marker keyFor(const std::string& lock, bool isConsumed = false);
Marker switchFor(const std::string& lock);

}  // namespace oddfloor
