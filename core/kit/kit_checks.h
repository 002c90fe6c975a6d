#pragma once

#include "core/rules/project.h"

namespace oddfloor {

/// Warns of rows that fit nothing: a prefab of a template that has changed, or a condition that cannot be met.
Problems checkKit(const Project& project, const Kit& kit);

}  // namespace oddfloor
