#pragma once

#include "core/base/random.h"
#include "core/nav/tile_map.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

/// Built-in kinds that stand in a seam for the doors and windows of its surroundings.
inline const std::string kShutDoor = "shut_door";
inline const std::string kNarrowShutDoor = "narrow_shut_door";
inline const std::string kShutWindow = "shut_window";

/// Furnishes the corridors of a disguised seam as those round it are, alike in both copies of its hairpin, and changes
/// the laps of a loop. `map` is of the seam's storey, and need not have the objects that were added last.
void dressSeam(Level& level, const TileMap& map, Seam& seam, const LevelRules& rules, const Catalog& catalog,
               StreamKey key);

}  // namespace oddfloor
