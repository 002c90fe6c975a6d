#pragma once

#include <span>
#include <vector>

#include "core/base/geometry.h"
#include "core/base/random.h"

namespace oddfloor {

/// The indices of `count` of the tiles, drawn so that no two are nearer than they must be. The tiles are all different,
/// and lie within `bounds`.
std::vector<size_t> spreadOut(std::span<const Point> tiles, int count, Rect bounds, StreamKey key);

}  // namespace oddfloor
