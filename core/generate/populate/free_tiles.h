#pragma once

#include "core/nav/regions.h"
#include "core/nav/route.h"

namespace oddfloor {

/// The tiles of a furnished level on which one more marker can stand, and be reached. The map must outlive it.
class FreeTiles {
public:
    /// Keys are taken to be at hand.
    explicit FreeTiles(const TileMap& map);
    /// For a caller that has measured the level already.
    FreeTiles(const TileMap& map, const Distances& reached);

    bool has(Point tile) const { return free_[tile] != 0; }
    /// On its floor.
    std::vector<Point> in(const Room& room) const;
    /// How many sides have a wall or furniture.
    int wallsBeside(Point tile) const;
    void take(Point tile) { free_[tile] = 0; }

private:
    const TileMap& map_;
    Mask free_;
};

}  // namespace oddfloor
