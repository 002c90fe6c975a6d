#pragma once

#include <glm/trigonometric.hpp>

#include "core/nav/movement.h"
#include "core/walk/walk_progress.h"

namespace oddfloor {

/// In metres, and metres a second. By default, the player that the checks assume.
struct Player {
    double width = 0.6;
    double height = metres(kStandingHeight);
    double speed = 3.5;
    double runningSpeed = 6.5;
};

struct Controls {
    /// From -1 to 1.
    double forward = 0;
    double right = 0;
    bool run = false;
    bool jump = false;
    bool crouch = false;
};

/// Angles are radians: yaw anticlockwise from east, and pitch up from level.
struct Pose {
    glm::dvec3 position{};
    double yaw = 0;
    double pitch = 0;
    /// By which portals have turned it, anticlockwise. The light turns with it, so that walls look the same beyond.
    int quarterTurns = 0;

    /// Level.
    glm::dvec3 ahead() const;
    bool operator==(const Pose&) const = default;
};

Pose carried(const Trigger& trigger, const Pose& pose);
/// Standing on the floor that a player can reach nearest to `wanted`, or else at the start.
std::optional<Pose> startingPose(const LevelMap& maps, std::optional<Location> wanted = {});

/// A first-person player, with collision, gravity and teleports. The terrain must outlive it.
class Walker {
public:
    /// In the ring of a loop, it begins on the first lap.
    Walker(const Terrain& terrain, Player player, Pose feet);

    void turn(double yaw, double pitch);
    /// Takes short steps, so a long frame passes no wall and no trigger.
    void advance(const Controls& controls, double seconds);
    /// In a lift, it rides up.
    void use();
    /// Whether it stands in a lift that goes on to the next storey that way: 1 is up, and -1 down.
    bool canRide(int way) const;
    void ride(int way);

    const Pose& feet() const { return feet_; }
    Pose eye() const;
    Location location() const;
    bool isOnGround() const { return onGround_; }
    /// 0 outside a loop.
    int lap() const { return progress_.lap(); }
    /// The last trigger that was crossed, whether it moved the player or only counted, and how many have been.
    const Trigger* lastCrossed() const { return lastCrossed_; }
    int crossings() const { return crossings_; }
    double metresWalked() const { return walked_; }
    bool hasReachedExit() const { return reachedExit_; }
    const WalkProgress& progress() const { return progress_; }
    std::optional<WalkProgress::Target> target() const {
        return progress_.targetFrom(location().storey, feet_.position, feet_.ahead());
    }

private:
    /// How the body would be held at some place.
    struct Stance {
        double floor;
        double ceiling;
        /// How far the body would be inside a wall.
        double overlap;
    };

    template <class Visit>
    void forEachColliderAt(glm::dvec3 position, Visit visit) const;
    bool obstructs(const Collider& collider) const;
    std::optional<Stance> stanceAt(glm::dvec3 position) const;
    glm::dvec3 pushedOut(glm::dvec3 position) const;
    void stride(glm::dvec3 offset);
    void settle(const Controls& controls, double seconds);
    void crossTriggers(Location from);

    const Terrain* terrain_;
    Player player_;
    WalkProgress progress_;
    std::vector<glm::dvec3> exits_;
    Pose feet_;
    double height_;
    double climbRate_ = 0;
    bool onGround_ = true;

    const Trigger* lastCrossed_ = nullptr;
    int crossings_ = 0;
    double walked_ = 0;
    bool reachedExit_ = false;
};

}  // namespace oddfloor
