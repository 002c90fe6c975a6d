#pragma once

#include "core/nav/play_state.h"
#include "core/nav/soft_locks.h"

namespace oddfloor {

/// The fewest deeds that leave a player lost. Where the ways are too many to try, it goes for the nearest of the
/// things that were done in `lost` each time.
std::vector<Deed> wayToGetStuck(const PlayState& start, const PlayState& lost);

}  // namespace oddfloor
