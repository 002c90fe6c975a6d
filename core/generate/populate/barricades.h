#pragma once

#include "core/base/random.h"
#include "core/generate/layout/method.h"
#include "core/rules/project.h"

namespace oddfloor {

inline const std::string kSingleDrawer = "drawer";
inline const std::string kDrawerBarricade = "drawer_barricade";

/// Gives each enemy a faction, and by that faction's chance a barricade between it and a door of its room.
/// No barricade cuts any floor off. An enemy in cover needs none. A pinned room has one only where it had one when it
/// was pinned: on that seed, and while it is unedited.
void armEnemies(Draft& draft, const Project& project, const LevelRules& rules, StreamKey key);

}  // namespace oddfloor
