#pragma once

#include <set>

#include "core/nav/keyring.h"
#include "core/walk/terrain.h"

namespace oddfloor {

/// What a walk changes in a level: its doors, the markers that have been picked up or thrown, and the lap.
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
    /// The locks of the door that the player has nothing for.
    Locks missingFor(int door) const { return keyring_.missingFor(leadingLatchOf(door)); }
    /// Whether someone who stands there is on a side from which it opens, or from which it has been opened for good.
    bool opensFrom(int door, glm::dvec3 feet) const;
    const Keyring& keyring() const { return keyring_; }
    bool isTaken(int marker) const { return taken_.contains(marker); }
    const std::set<int>& taken() const { return taken_; }
    bool areDoorsMoving() const { return !moving_.empty(); }

    /// The nearest thing that is in reach of someone at `feet` who looks along `ahead`.
    std::optional<Target> targetFrom(int storey, glm::dvec3 feet, glm::dvec3 ahead) const;
    /// Picks it up or throws it, or opens or shuts it.
    void use(Target target, glm::dvec3 feet);
    /// Unless its latch forbids that.
    void open(int door, glm::dvec3 feet);
    void advance(double seconds, glm::dvec3 feet);

private:
    const Latch& leadingLatchOf(int door) const { return terrain_->doors()[terrain_->leaderOf(door)]->latch; }
    /// How far a point lies out of the door's room, to the side of its middle, and above its sill.
    glm::dvec3 offsetFrom(int door, glm::dvec3 point) const;
    void move(int door, bool opens);
    void openDoorsOf(const Marker& thrown);

    const Terrain* terrain_;
    Keyring keyring_;
    std::vector<int> oneWayDoors_;
    int lap_;
    std::vector<double> openness_;
    std::vector<bool> opening_;
    std::set<int> moving_;
    std::set<int> taken_;
};

}  // namespace oddfloor
