#pragma once

#include <span>
#include <vector>

#include "core/base/geometry.h"
#include "core/base/random.h"
#include "core/nav/level_map.h"

namespace oddfloor {

/// The indices of `count` of the places, drawn so that no two are nearer than they must be. Their tiles are all
/// different.
std::vector<size_t> spreadOut(std::span<const Location> places, int count, const LevelMap& map, StreamKey key);

}  // namespace oddfloor
