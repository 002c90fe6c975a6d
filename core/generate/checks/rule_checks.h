#pragma once

#include "core/generate/layout/prepared_rules.h"

namespace oddfloor {

/// Rules that contradict each other or ask for templates that the project does not have.
Problems checkRules(const Project& project, const LevelRules& rules);
/// Of the walls, a template or a box, which `what` names and whose height is at `path`.
Problems checkHeight(const LevelRules& rules, int height, const JsonPath& path, const std::string& what);
/// Refuses more enemies than the rooms could ever have points for.
Problems checkEnemySupply(const PreparedRules& prepared);

/// The same for a method that counts the `points` itself.
Problems checkEnemyCount(const LevelRules& rules, int64_t points);
int mostEnemyPoints(std::span<const RoomForm> forms);

/// Adds what is wrong with the template to the prepared rules. Empty if that has an error.
std::vector<RoomForm> checkedFormsOf(const RoomTemplate& room, PreparedRules& prepared);

}  // namespace oddfloor
