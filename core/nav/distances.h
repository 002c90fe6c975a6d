#pragma once

#include <climits>
#include <memory>

#include "core/nav/keyring.h"
#include "core/nav/movement.h"

namespace oddfloor {

/// The one search for paths in a level: steps from the nearest of some locations to the others, through teleports and
/// round all the laps of loops. The map must outlive it.
class Distances {
public:
    static constexpr int kUnreached = -1;

    struct Limits {
        const Seam* avoided = nullptr;
        int farthest = INT_MAX;
        /// Only the doors that it has opened, or opens for nothing, are passed. Null stands for every key and switch.
        const Keyring* keyring = nullptr;
        /// The search stops there, and then costs no more than the ground that it has covered.
        std::optional<Location> goal{};
        bool takesLifts = true;

        bool allowsDoor(Approach door) const { return keyring ? keyring->passesForNothing(door) : door.opens(); }
        /// The move is a teleport or a ride.
        bool allowsCrossing(const Move& move) const {
            return move.trigger ? move.trigger->seam != avoided : takesLifts;
        }
    };

    Distances(const LevelMap& map, const std::vector<Location>& from, const Limits& limits);
    explicit Distances(const LevelMap& map, const std::vector<Location>& from = {}) : Distances(map, from, Limits()) {}

    int to(Location location) const { return isReached(location) ? steps_[map_->numberOf(location)] : kUnreached; }
    /// One of the shortest ways there, with both its ends; empty if there is none. It goes once round a loop.
    std::vector<Location> wayTo(Location location) const;

    /// Measures from other locations, in the memory that it has.
    void restart(const std::vector<Location>& from, const Limits& limits);
    /// Measures again after walls have gone up, none of them beside a location that is nearer than `steps`.
    void searchAgainFrom(int steps);

private:
    /// A teleport or a lift that has been entered, which may take more than one step.
    struct Crossing {
        int departure;
        int arrival;
        int from;
        int to;
    };

    /// Not cleared, so that a search costs no more than the ground that it covers.
    using Numbers = std::unique_ptr<int[]>;  // NOLINT(*-avoid-c-arrays)

    bool isReached(Location location) const {
        return map_->exists(location) && before_[map_->numberOf(location)] != Movement::kUnmarked;
    }
    void forgetFrom(int place);
    void search();
    /// Writes at `end` the locations that teleports reach in so many steps, and returns the new end.
    int* addArrivals(int steps, int* end);

    const LevelMap* map_;
    Limits limits_;
    /// By the number of a location: the location that it was reached from, and how far it is.
    std::vector<int> before_;
    Numbers steps_;
    /// The numbers of the locations that are reached, nearest first, and for each distance where its locations end.
    Numbers reached_;
    std::vector<int> ends_;
    std::vector<Crossing> crossings_;
};

}  // namespace oddfloor
