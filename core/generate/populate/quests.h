#pragma once

#include "core/base/random.h"
#include "core/level/level.h"
#include "core/nav/level_index.h"
#include "core/rules/project.h"

namespace oddfloor {

/// Adds a marker for each object whose role asks for one.
void markRoles(Level& level, const LevelRules& rules);

/// Gives each step of the level's quests an objective: one that its room has already, or a new one on free floor.
Result<void> placeQuests(Level& level, const LevelIndex& index, const Project& project, const LevelRules& rules,
                         StreamKey key);

}  // namespace oddfloor
