#pragma once

#include "core/generate/layout/method.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

/// For each storey, a marker for each place where an enemy may stand.
using EnemyPoints = std::vector<std::vector<Marker>>;

/// Properties of an enemy that name the kind of object in front of it.
inline const std::string kCoverProperty = "cover";
inline const std::string kBarricadeProperty = "barricade";

/// Gives it the faction's name, range and properties.
void enlist(Marker& enemy, const Faction& faction);

/// Adds a marker for each enemy point among a room's `objects`. A point on furniture makes that cover: the enemy
/// stands on the free tile behind it, as seen from the nearest door.
void findEnemyPoints(const std::string& room, const DraftRoom& origin, std::span<const TemplateObject> objects,
                     const Catalog& catalog, std::vector<Marker>& points);

/// Raising the count adds enemies and moves none.
Result<void> placeEnemies(Level& level, EnemyPoints points, const LevelRules& rules, StreamKey key);

}  // namespace oddfloor
