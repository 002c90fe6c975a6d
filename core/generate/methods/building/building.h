#pragma once

#include "core/generate/layout/method.h"

namespace oddfloor {

// The Building Method: an outline gets corridors, stairs and lifts, and then rows of rooms with thin walls.

extern const LayoutMethod kBuildingMethod;

}  // namespace oddfloor
