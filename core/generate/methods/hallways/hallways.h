#pragma once

#include "core/generate/layout/method.h"

// The Hallways Method: an outline is cut by hallways, and what lies between them is split into furnished rooms.

namespace oddfloor {

extern const LayoutMethod kHallwaysMethod;

}  // namespace oddfloor
