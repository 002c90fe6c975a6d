#pragma once

#include "core/plan/plan.h"

namespace oddfloor {

/// Steps, the walls of stairs in rooms, and the recesses of portals.
void addSeams(Plan& plan, const TileMap& map);
/// With their lines of the legend.
void addGuides(Plan& plan, const TileMap& map, std::span<const Stretch> route, GuideSet guides);

}  // namespace oddfloor
