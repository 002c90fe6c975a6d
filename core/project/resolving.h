#pragma once

#include "core/rules/project.h"

namespace oddfloor {

/// Gives each name that the project uses its exact spelling, and adds a problem for each that leads nowhere.
void resolveNames(Project& project);

}  // namespace oddfloor
