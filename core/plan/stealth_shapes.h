#pragma once

#include "core/nav/patrols.h"
#include "core/plan/plan.h"

namespace oddfloor {

/// Each guard's round, and each prop's noise radius with the parts of rounds that lie within it.
void addPatrols(Plan& plan, const LevelMap& map, int storey, std::span<const PatrolPath> patrols, GuideSet guides);

}  // namespace oddfloor
