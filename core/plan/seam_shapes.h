#pragma once

#include "core/plan/believed_route.h"
#include "core/plan/plan.h"

namespace oddfloor {

/// Steps, the walls of stairs in rooms, and the recesses of portals.
void addSeams(Plan& plan, const TileMap& map, GuideSet guides);
/// With their lines of the legend.
void addGuides(Plan& plan, const TileMap& map, std::span<const Stretch> route, GuideSet guides);

/// "loop_1, 3 laps", or the like for any kind.
std::string summaryOf(const Seam& seam);

void addBelievedRoute(Plan& plan, const BelievedRoute& route, int storey);

}  // namespace oddfloor
