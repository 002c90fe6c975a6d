#pragma once

#include "core/project/field.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

Fields keyFields();
/// The locks whose keys are used up.
std::set<std::string> readConsumedKeys(const Json& level, const JsonPath& path, Problems& problems);

}  // namespace oddfloor
