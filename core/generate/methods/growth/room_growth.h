#pragma once

#include "core/generate/layout/method.h"

// The Growth Method: equal rooms grow from an entry room with four doors.

namespace oddfloor {

extern const LayoutMethod kGrowthMethod;

}  // namespace oddfloor
