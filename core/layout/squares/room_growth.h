#pragma once

#include "core/layout/method.h"

// The Growth Method: equal rooms grow from an entry room with four doors.

namespace oddfloor {

Problems checkGrowth(const Brief& brief);
Result<void> layOutGrowth(const Brief& brief, const Attempt& attempt, Draft& draft);

}  // namespace oddfloor
