#pragma once

#include <span>

#include "core/base/random.h"
#include "core/level/level.h"

namespace oddfloor {

/// Seams are fitted into corridors and rooms only on the ground, where stairs have nothing beneath them.
inline constexpr int kSeamStorey = 0;

/// Finds places for U stairs in the rooms of a furnished level, which must outlive it.
class RoomStairs {
public:
    RoomStairs(const Level& level, std::span<const Marker> enemyPoints);

    /// The path of a U for a few rooms, drawn by lot, that have none yet and can spare 8 x 5 tiles of bare floor in the
    /// cells `allowed` without being cut in two.
    std::vector<std::vector<Point>> findPaths(const Mask& allowed, StreamKey key) const;

private:
    /// A room that has such a stretch of bare floor.
    struct Floor {
        const Room* room;
        /// Its floor, without what solid objects stand on.
        Mask free;
        /// Each box of bare floor, and the way that the legs of stairs in it would run.
        std::vector<std::pair<Rect, Dir>> boxes;

        bool canSpare(const Seam& stairs) const;
        std::vector<Point> findPath(const Mask& allowed, Random& random) const;
    };

    const Level& level_;
    std::vector<Floor> floors_;
};

}  // namespace oddfloor
