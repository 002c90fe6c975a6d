#pragma once

#include "core/level/level.h"

namespace oddfloor {

/// Lays cells beside each corridor until it is `width` cells wide, as far as the matrix has space. It makes no new way
/// between two places, and leaves seams as they are.
void widenCorridors(Level& level, int width);

}  // namespace oddfloor
