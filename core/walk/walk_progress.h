#pragma once

#include <set>

#include "core/walk/terrain.h"

namespace oddfloor {

/// What a walk changes in a level: its doors, and the keys and collectibles that have been picked up.
class WalkProgress {
public:
    /// One of the level's doors or markers, by index.
    struct Target {
        bool isDoor;
        int index;
    };

    explicit WalkProgress(const Terrain& terrain);

    /// From 0, shut, to 1.
    double opennessOf(int door) const { return openness_[door]; }
    bool isOpening(int door) const { return opening_[door]; }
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
    std::vector<double> openness_;
    std::vector<bool> opening_;
    std::set<int> moving_;
    std::set<int> taken_;
};

}  // namespace oddfloor
