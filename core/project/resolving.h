#pragma once

#include "core/rules/project.h"

namespace oddfloor {

// Each name that a project uses gets its exact spelling, and each that leads nowhere adds a problem to the project.

/// These need only the project's catalog, modifiers and quests.
void resolveNames(Project& project, RoomTemplate& room);
void resolveNames(Project& project, LevelRules& level);
/// Those of its factions, modifiers, campaigns and kits, and names that could be taken for each other.
void resolveOtherNames(Project& project);

}  // namespace oddfloor
