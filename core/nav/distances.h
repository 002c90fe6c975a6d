#pragma once

#include <climits>
#include <memory>

#include "core/nav/movement.h"

namespace oddfloor {

/// The one search for paths in a level: steps from the nearest of some spots to the others, through teleports and round
/// all the laps of loops. The map must outlive it.
class Distances {
public:
    static constexpr int kUnreached = -1;

    struct Limits {
        const Seam* avoided = nullptr;
        int farthest = INT_MAX;
        /// Only their locks are passed. Null stands for all keys.
        const Keys* keys = nullptr;
        /// The search stops there, and then costs no more than the ground that it has covered.
        std::optional<Spot> goal{};
    };

    Distances(const TileMap& map, const std::vector<Spot>& from, const Limits& limits);
    explicit Distances(const TileMap& map, const std::vector<Spot>& from = {}) : Distances(map, from, Limits()) {}

    int to(Spot spot) const { return isReached(spot) ? steps_[map_->numberOf(spot)] : kUnreached; }
    /// One of the shortest ways there, with both its ends; empty if there is none. It goes once round a loop.
    std::vector<Spot> wayTo(Spot spot) const;

    /// Measures from other spots, in the memory that it has.
    void restart(const std::vector<Spot>& from, const Limits& limits);
    /// Measures again after walls have gone up, none of them beside a spot that is nearer than `steps`.
    void searchAgainFrom(int steps);

private:
    /// A teleport that has been entered, which takes more than one step if it leads round a loop.
    struct Crossing {
        int departure;
        int arrival;
        int from;
        int to;
    };

    /// Not cleared, so that a search costs no more than the ground that it covers.
    using Numbers = std::unique_ptr<int[]>;  // NOLINT(*-avoid-c-arrays)

    bool isReached(Spot spot) const {
        return map_->exists(spot) && before_[map_->numberOf(spot)] != Movement::kUnmarked;
    }
    void forgetFrom(int place);
    void search();
    /// Writes at `end` the spots that teleports reach in so many steps, and returns the new end.
    int* addArrivals(int steps, int* end);

    const TileMap* map_;
    Limits limits_;
    /// By the number of a spot: the spot that it was reached from, and how far it is.
    std::vector<int> before_;
    Numbers steps_;
    /// The numbers of the spots that are reached, nearest first, and for each distance where its spots end.
    Numbers reached_;
    std::vector<int> ends_;
    std::vector<Crossing> crossings_;
};

}  // namespace oddfloor
