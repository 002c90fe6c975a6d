#pragma once

#include "core/plan/plan.h"

namespace oddfloor {

/// A blueprint for a second player who talks the first through the level: rooms by id on a lettered grid, with locks,
/// keys, patrols and numbered traps. It shows no route, and gives no seam away.
Plan drawOperatorPlan(const Level& level);

}  // namespace oddfloor
