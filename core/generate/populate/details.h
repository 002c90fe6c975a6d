#pragma once

#include "core/generate/layout/method.h"
#include "core/nav/level_index.h"

namespace oddfloor {

/// Hangs things on the bare walls of rooms, and stands things on their furniture. None of them stops a player. Of
/// `index` it reads only the walls and floors.
void addDetails(Draft& draft, const LevelIndex& index, const LevelRules& rules, const Catalog& catalog);

}  // namespace oddfloor
