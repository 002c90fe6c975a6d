#pragma once

#include "core/rules/room_template.h"

namespace oddfloor {

/// The drawing with that many repeats of columns and of rows. The marked stretches take turns to repeat, and an object
/// repeats with one that it lies wholly in.
Drawing stretched(Drawing drawing, const Stretching& stretching, Point repeats, const Catalog& catalog);

}  // namespace oddfloor
