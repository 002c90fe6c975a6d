#pragma once

#include "core/base/json_fwd.h"
#include "core/base/problem.h"

namespace oddfloor {

/// Applies "PATH=VALUE" to a level: a dotted path, and JSON or a bare word.
/// Fails, and changes nothing, if there is no such rule or it does not take that value.
Result<void> applyOverride(Json& document, const std::string& level, std::string_view assignment);

}  // namespace oddfloor
