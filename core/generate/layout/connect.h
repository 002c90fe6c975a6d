#pragma once

#include "core/base/cancellation.h"
#include "core/generate/layout/method.h"

namespace oddfloor {

/// Lays the corridors that join all of the draft's rooms, and merges them.
Result<void> connectRooms(Draft& draft, const LevelRules& rules, const Attempt& attempt);

/// For a method that has fixed its hallways, if it has any: each cell that its zones leave open is one.
Result<void> openHallways(Draft& draft, const LevelRules& rules, const Attempt& attempt);
/// Shows them as the outline, before there are rooms.
void showHallways(Draft& draft, const Attempt& attempt);

}  // namespace oddfloor
