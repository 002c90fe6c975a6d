#pragma once

#include <span>

#include "core/base/random.h"
#include "core/level/level.h"

namespace oddfloor {

/// The path of a U for a few furnished rooms, drawn by lot, that have none yet and can spare 8 x 5 tiles of bare floor
/// in the cells `allowed` without being cut in two.
std::vector<std::vector<Point>> findStairsInRooms(const Level& level, std::span<const Marker> enemyPoints,
                                                  const Mask& allowed, StreamKey key);

}  // namespace oddfloor
