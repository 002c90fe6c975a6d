#pragma once

#include "core/base/json_fwd.h"
#include "core/base/problem.h"

namespace oddfloor {

/// What two people made of `base`, key by key. A list counts as one value. Fails at the first that both changed.
Result<Json> mergeProjects(const Json& base, const Json& ours, const Json& theirs);

}  // namespace oddfloor
