#pragma once

#include "core/base/grid.h"

namespace oddfloor {

/// What a method tells the corridors about each cell. A grown corridor keeps to the zone that it starts in.
using Zones = Grid<int>;

inline constexpr int kClosedZone = -1;
/// Corridors lead through it but do not spread in it.
inline constexpr int kPassageZone = 0;
inline constexpr int kFirstGrowthZone = 1;

}  // namespace oddfloor
