#pragma once

#include "core/base/cancellation.h"
#include "core/layout/brief.h"

namespace oddfloor {

/// Warns if the rules may fail on seeds that the designer has not seen: if they are too tight to have a fallback, or
/// their seams rely on hand paint that some layouts miss. It generates levels to find out.
Problems checkOtherSeeds(const Brief& brief, const Cancellation& cancellation = {});

}  // namespace oddfloor
