#pragma once

#include "core/layout/method.h"

// The Boxes Method: the designer's boxes are the rooms. Those that touch share a doorway, and corridors join the rest.

namespace oddfloor {

Problems checkBoxes(const Brief& brief);
Result<void> layOutBoxes(const Brief& brief, const Attempt& attempt, Draft& draft);

}  // namespace oddfloor
