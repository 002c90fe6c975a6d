#pragma once

#include "core/layout/brief.h"

namespace oddfloor {

/// Rules that contradict each other or ask for templates that the project does not have.
Problems checkRules(const Project& project, const LevelRules& rules);
/// Refuses more enemies than the rooms could ever have points for.
Problems checkEnemySupply(const Brief& brief);

}  // namespace oddfloor
