#pragma once

#include "core/base/random.h"
#include "core/generate/annexes/sites.h"

namespace oddfloor {

// An annex is corridor beside the level, which portals splice into a cut. So a seam takes no room in the level, and
// fits any layout. Each of these is given a seam with its id, kind and look, and adds it to the storey of its first
// cut.

/// The south-west cell of a free place of that size east of the level. No other storey has anything over or under it.
Point placeForAnnex(const Level& level, Size cells);

/// A loop or stairs, with a base of `length` blocks.
void addHairpinAnnex(Level& level, Seam seam, const Site& cut, int length, Random& random);

/// A corridor round a block, with one way in and one way out.
void addExtraCorner(Level& level, Seam seam, const Site& cut);

/// The same hairpin in each of the cuts.
void addTurnback(Level& level, const Seam& seam, const Site& cut, const Site& twin, Random& random);

}  // namespace oddfloor
