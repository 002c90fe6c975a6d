#pragma once

#include "core/nav/level_index.h"

namespace oddfloor {

/// The tiles of a furnished level on which one more marker can stand, and which a player with every key can reach. The
/// index must outlive it.
class FreeTiles {
public:
    explicit FreeTiles(const LevelIndex& index);

    bool has(Point tile) const {
        const TileMap::Tile& held = map_.within(tile);
        return !taken_[tile] && !held.inSeam && held.role == ObjectRole::Furniture && reach_.has(regions_.at({tile}));
    }
    /// On its floor.
    std::vector<Point> in(const Room& room) const;
    /// How many sides have a wall or furniture.
    int wallsBeside(Point tile) const;
    void take(Point tile) { taken_[tile] = 1; }

private:
    const TileMap& map_;
    const Regions& regions_;
    Regions::Reach reach_;
    Mask taken_;
};

}  // namespace oddfloor
