#pragma once

#include "core/level/storeys.h"
#include "core/nav/lock_graph.h"
#include "core/nav/movement.h"

namespace oddfloor {

/// Splits a level into regions within which the player moves freely, and finds the locks, drops and teleports
/// between them. The map must outlive it.
class Regions {
public:
    static constexpr int kNone = Movement::kUnmarked;

    struct Passage {
        /// The region, and the location in it.
        int from;
        Location start;
        Move move;
    };

    using Reach = LockGraph::Reach;

    explicit Regions(const LevelMap& map);

    /// kNone where nobody can stand.
    int at(Location location) const { return map_->exists(location) ? regionOf_[map_->numberOf(location)] : kNone; }
    int count() const { return count_; }
    const std::vector<Passage>& passages() const { return passages_; }

    /// Its regions as places, with the markers that the level has now.
    struct Puzzle {
        LockGraph graph;
        /// What each of its ways and keys stands for.
        std::vector<const Move*> moves{};
        std::vector<OnStorey<const Marker>> keys{};
    };
    Puzzle puzzle() const;
    /// Where a player gets to who has every key, and never crosses the seam `avoided`.
    Reach reachUnlocked(int from, const Seam* avoided = nullptr) const;

private:
    const LevelMap* map_;
    std::vector<int> regionOf_;
    int count_ = 0;
    std::vector<Passage> passages_;
};

}  // namespace oddfloor
