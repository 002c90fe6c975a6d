#pragma once

#include "core/plan/plan.h"

namespace oddfloor {

/// Each guard's round, and each prop's noise radius with the parts of rounds that lie within it.
void addPatrols(Plan& plan, const TileMap& map, GuideSet guides);

}  // namespace oddfloor
