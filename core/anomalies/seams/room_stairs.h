#pragma once

#include <span>

#include "core/base/random.h"
#include "core/level/level.h"

namespace oddfloor {

/// The path of a U for each furnished room that has none yet, and has 8 x 5 tiles of bare floor in the cells `allowed`
/// that it can spare without being cut in two. In an order drawn by lot.
std::vector<std::vector<Point>> findStairsInRooms(const Level& level, std::span<const Marker> enemyPoints,
                                                  const Mask& allowed, StreamKey key);

}  // namespace oddfloor
