#pragma once

#include "core/project/field.h"
#include "core/rules/seam_rules.h"

namespace oddfloor {

Fields seamPinFields();
Fields lapObjectFields();

/// In order of id.
std::vector<SeamPin> readSeamPins(const Json& level, const JsonPath& path, Problems& problems);

Json toJson(const SeamPin& pin);

}  // namespace oddfloor
