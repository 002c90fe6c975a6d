#pragma once

#include "core/base/json_fwd.h"
#include "core/base/problem.h"

namespace oddfloor {

void applyFix(Json& document, const Fix& fix);

}  // namespace oddfloor
