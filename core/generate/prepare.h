#pragma once

#include "core/generate/layout/prepared_rules.h"

namespace oddfloor {

/// Checks the level's rules and the templates they ask for.
PreparedRules prepareRules(const Project& project, const LevelRules& rules);

}  // namespace oddfloor
