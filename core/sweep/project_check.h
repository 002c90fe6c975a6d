#pragma once

#include "core/base/cancellation.h"
#include "core/base/json_fwd.h"
#include "core/rules/project.h"

namespace oddfloor {

/// What can be said without generating: wrong values, unknown keys, and the faults of every template.
Problems checkTemplatesAndValues(const Project& project);
/// That, and each level generated from its own seed, with what would fail on others.
Problems checkProject(const Project& project, const Cancellation& cancellation = {});

/// The project's problems, and if none is an error, those of each campaign from its own seed.
Problems checkWithCampaigns(const Json& document, const Project& project, const Cancellation& cancellation = {});

}  // namespace oddfloor
