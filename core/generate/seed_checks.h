#pragma once

#include "core/base/cancellation.h"
#include "core/generate/layout/prepared_rules.h"

namespace oddfloor {

/// Warns if the rules may fail on seeds that the designer has not seen: if they are too tight to have a fallback, or
/// their seams rely on hand paint that some layouts miss. It generates levels to find out.
Problems checkOtherSeeds(const PreparedRules& prepared, const Cancellation& cancellation = {});

}  // namespace oddfloor
