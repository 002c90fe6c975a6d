#pragma once

#include "core/nav/level_index.h"

namespace oddfloor {

/// The tiles of a furnished level on which one more marker can stand, and which a player with every key can reach. The
/// index must outlive it.
class FreeTiles {
public:
    explicit FreeTiles(const LevelIndex& index);

    bool has(int storey, Point tile) const {
        const TileMap::Tile& held = map_[storey].within(tile);
        return !taken_[storey][tile] && !held.inSeam() && !held.inShaft() && held.role == ObjectRole::Furniture &&
               reach_.has(regions_.at({storey, {tile}}));
    }
    /// On its floor.
    std::vector<Point> in(int storey, const Room& room) const;
    /// How many sides have a wall or furniture.
    int wallsBeside(int storey, Point tile) const;
    void take(int storey, Point tile) { taken_[storey][tile] = 1; }

private:
    const LevelMap& map_;
    const Regions& regions_;
    Regions::Reach reach_;
    std::vector<Mask> taken_;
};

}  // namespace oddfloor
