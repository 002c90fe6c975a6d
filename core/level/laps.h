#pragma once

#include "core/base/transform.h"
#include "core/level/level.h"

namespace oddfloor {

// What differs between the laps of a loop. It all lies in the far row of its ring, which cannot be seen from the plane
// where laps are counted.

/// The long side of a ring that the hairpin in the level lacks. Its own tiles count along the hairpin's base and
/// towards it, so they stay the same wherever the loop lies.
struct FarRow {
    Rect tiles;
    Transform turn;

    Size ownSize() const { return transformed(tiles.size(), turn); }
    Rect toLevel(Rect own) const { return transformed(own, ownSize(), turn).moved(tiles.origin()); }
    Rect toOwn(Rect level) const {
        return transformed(level.moved(Point{} - tiles.origin()), tiles.size(), inverse(turn));
    }
};

FarRow farRowOf(const Seam& loop);

inline bool isThereOn(const std::vector<int>& laps, int lap) {
    return laps.empty() || std::ranges::binary_search(laps, lap);
}

/// The laps on which an object of the ring is not as on the first.
std::vector<int> changedLapsOf(const Seam& loop, const std::vector<Object>& objects);

inline bool isTest(const Seam& loop) {
    return !loop.turnBackOn.empty();
}

/// A test counts on from its last lap for those who came in by its blue side, so that it can let them out by that side.
inline int lapOfCount(const Seam& loop, int count) {
    return count > loop.laps ? count - loop.laps : count;
}

/// The lap counts at which the player is on one of those laps.
std::vector<int> countsOfLaps(const Seam& loop, std::vector<int> laps);

}  // namespace oddfloor
