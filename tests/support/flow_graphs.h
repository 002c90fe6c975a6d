#pragma once

#include <set>

#include "core/base/json.h"
#include "core/base/random.h"
#include "core/level/level.h"

namespace oddfloor::test {

using Links = std::set<std::pair<std::string, std::string>>;

/// Connected and planar, with at most four links a node: a random tree in a lattice, and more of the lattice's links.
/// It has fewer circuits only if the lattice has no more to give.
Links randomPlanarLinks(int rooms, int circuits, Seed seed);

/// A flow of these links, whose nodes are all one room of 8 x 8 tiles with two doors a side.
Json flowOf(const Links& links);

/// Which rooms each stretch of corridor joins, read from the finished tiles, and which meet door to door. A stretch
/// that does not join exactly two gives a link from "fault".
Links linksOnTiles(const Level& level);

}  // namespace oddfloor::test
