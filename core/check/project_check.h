#pragma once

#include "core/base/cancellation.h"
#include "core/project/project.h"

namespace oddfloor {

/// What can be said without generating: wrong values, unknown keys, and the faults of every template.
Problems checkTemplatesAndValues(const Project& project);
/// That, and each level generated from its own seed, with what would fail on others.
Problems checkProject(const Project& project, const Cancellation& cancellation = {});

}  // namespace oddfloor
