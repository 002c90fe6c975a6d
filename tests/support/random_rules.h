#pragma once

#include "core/base/json.h"
#include "core/base/random.h"

namespace oddfloor::test {

/// Changes about a third of the rules of the first level, to values from none to a few times what they were. It goes by
/// the field tables, so a new rule is drawn too.
Json withRandomRules(Json document, Random& random);

}  // namespace oddfloor::test
