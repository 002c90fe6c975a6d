#pragma once

#include "core/layout/method.h"

// The Hallways Method: an outline is cut by hallways, and what lies between them is split into furnished rooms.

namespace oddfloor {

/// Those that are dealt out over the rooms, in order of name.
std::vector<std::string> themesFor(const Project& project, const LevelRules& rules);
Problems checkHallways(const Brief& brief);
Result<void> layOutHallways(const Brief& brief, const Attempt& attempt, Draft& draft);

}  // namespace oddfloor
