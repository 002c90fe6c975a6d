#pragma once

#include "core/base/json_fwd.h"
#include "core/base/problem.h"

namespace oddfloor {

/// In the JSON of a level, whose name is for the place of a problem. Fails as applyOverride does.
Result<void> setRule(Json& rules, const JsonPath& path, const Json& value, const std::string& level = {});

/// Applies "PATH=VALUE" to a level: a dotted path, and JSON or a bare word.
/// Fails, and changes nothing, if there is no such rule or it does not take that value.
Result<void> applyOverride(Json& document, const std::string& level, std::string_view assignment);

}  // namespace oddfloor
