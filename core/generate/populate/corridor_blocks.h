#pragma once

#include "core/base/random.h"
#include "core/rules/project.h"

namespace oddfloor {

/// Furnishes the corridors with blocks of their theme. No block stands in a seam or before a door, or cuts off any way.
void furnishCorridors(Level& level, const Project& project, Chance share, StreamKey key);

}  // namespace oddfloor
