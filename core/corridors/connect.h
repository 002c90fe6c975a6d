#pragma once

#include "core/base/cancellation.h"
#include "core/layout/method.h"

namespace oddfloor {

/// Lays the corridors that join all of the draft's rooms, and merges them.
Result<void> connectRooms(Draft& draft, const LevelRules& rules, const Attempt& attempt,
                          const Cancellation& cancellation);

}  // namespace oddfloor
