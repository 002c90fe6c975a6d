#pragma once

#include "core/rules/project.h"

namespace oddfloor {

/// Warns of each rule that is set, by the file, an override or a modifier, and can have no effect as the others stand.
Problems checkIdleRules(const Project& project, const LevelRules& rules);

}  // namespace oddfloor
