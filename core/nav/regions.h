#pragma once

#include <set>

#include "core/nav/movement.h"

namespace oddfloor {

/// Splits a level into regions within which the player moves freely, and finds the locks, drops and teleports
/// between them.
class Regions {
public:
    static constexpr int kNone = -1;

    struct Passage {
        int from;
        Move move;
    };

    struct Reach {
        std::vector<bool> regions;
        Keys keys;

        bool has(int region) const { return region != kNone && regions[region]; }
    };

    explicit Regions(const TileMap& map);

    /// kNone where nobody can stand.
    int at(Spot spot) const { return map_->isFree(spot) ? regionOf_[map_->numberOf(spot)] : kNone; }
    const std::vector<Passage>& passages() const { return passages_; }

    /// Where a player gets to, picking up every key on the way except `withheld`.
    Reach reach(int from, Keys carried = {}, std::string_view withheld = {}) const;

private:
    void spread(const Movement& movement, Spot from);

    const TileMap* map_;
    std::vector<int> regionOf_;
    int count_ = 0;
    std::vector<Passage> passages_;
};

}  // namespace oddfloor
