#pragma once

#include <set>

#include "core/walk/terrain.h"

namespace oddfloor {

/// What a walk changes in a level: its doors, the keys and collectibles that have been picked up, and the lap.
class WalkProgress {
public:
    /// One of the level's doors or markers, by index.
    struct Target {
        bool isDoor;
        int index;
    };

    explicit WalkProgress(const Terrain& terrain, int lap = 0);

    /// The lap count; 0 outside a loop.
    int lap() const { return lap_; }
    /// Counts the lap, and returns whether the player is moved.
    bool cross(const Trigger& trigger) { return trigger.cross(lap_); }

    /// From 0, shut, to 1.
    double opennessOf(int door) const { return openness_[terrain_->leaderOf(door)]; }
    bool isOpening(int door) const { return opening_[terrain_->leaderOf(door)]; }
    bool blocks(int door) const;
    bool isLocked(int door) const;
    bool isTaken(int marker) const { return taken_.contains(marker); }
    const std::set<int>& taken() const { return taken_; }
    bool areDoorsMoving() const { return !moving_.empty(); }

    /// The nearest thing that is in reach of someone at `feet` who looks along `ahead`.
    std::optional<Target> targetFrom(int storey, glm::dvec3 feet, glm::dvec3 ahead) const;
    /// Picks it up, or opens or shuts it.
    void use(Target target);
    /// Unless it is locked.
    void open(int door);
    void advance(double seconds);

private:
    const Terrain* terrain_;
    int lap_;
    std::vector<double> openness_;
    std::vector<bool> opening_;
    std::set<int> moving_;
    std::set<int> taken_;
};

}  // namespace oddfloor
