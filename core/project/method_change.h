#pragma once

#include "core/base/json.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

/// Rules that the method has no use for are set aside within the level, and those set aside earlier come back if it
/// has.
void setMethod(Json& level, Method method);

}  // namespace oddfloor
