#pragma once

#include "core/plan/plan.h"

namespace oddfloor {

/// Stairs with their treads and an arrow the way up, lifts as crossed boxes, and wells with their railings; in `ink`.
void addStoreyShapes(Plan& plan, const TileMap& map, Colour ink);

}  // namespace oddfloor
