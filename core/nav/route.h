#pragma once

#include <climits>
#include <span>

#include "core/nav/distances.h"
#include "core/nav/movement.h"
#include "core/nav/regions.h"

namespace oddfloor {

/// From the start to the nearest exit, as if no door were locked; empty if there is none.
std::vector<Location> shortestRoute(const LevelMap& map, const Seam* avoided = nullptr);
/// The same for a player who must fetch the keys, each time the nearest of those that the exit takes.
std::vector<Location> routeByKeys(const LevelMap& map, const Regions& regions);
/// The trigger that a way crosses between two of its locations; null if it only walks.
const Trigger* triggerBetween(const LevelMap& map, Location from, Location to);
/// How many steps a way takes between two of its locations.
int stepsBetween(const LevelMap& map, Location from, Location to);

bool passesThrough(const LevelMap& map, const std::vector<Location>& way, const Seam& seam);

}  // namespace oddfloor
