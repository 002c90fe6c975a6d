#pragma once

#include "core/layout/method.h"

// The Hallways Method: an outline is cut by hallways, and what lies between them is split into furnished rooms.

namespace oddfloor {

Problems checkHallways(const Brief& brief);
Result<void> layOutHallways(const Brief& brief, const Attempt& attempt, Draft& draft);

}  // namespace oddfloor
