#pragma once

#include <climits>
#include <span>

#include "core/nav/distances.h"
#include "core/nav/movement.h"
#include "core/nav/regions.h"

namespace oddfloor {

/// The first of that kind, if there is one.
std::optional<Spot> spotOf(const Level& level, MarkerKind kind);
/// From the start to the nearest exit, as if no door were locked; empty if there is none.
std::vector<Spot> shortestRoute(const TileMap& map, const Seam* avoided = nullptr);
/// The same for a player who must fetch the keys, each time the nearest of those that the exit takes.
std::vector<Spot> routeByKeys(const TileMap& map, const Regions& regions);
/// The trigger that a way crosses between two of its spots; null if it only walks.
const Trigger* triggerBetween(const TileMap& map, Spot from, Spot to);
bool passesThrough(const TileMap& map, const std::vector<Spot>& way, const Seam& seam);

}  // namespace oddfloor
