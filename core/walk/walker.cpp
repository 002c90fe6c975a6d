#include "core/walk/walker.h"

#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "core/level/seams.h"
#include "core/nav/route.h"
#include "core/scene/positions.h"

namespace oddfloor {
namespace {

constexpr double kQuarterTurn = std::numbers::pi / 2;
constexpr double kStep = metres(kHighestStep) + 0.001;
constexpr double kGravity = 16;
/// With a step up at the top of it, a little more than the checks count on.
constexpr double kJumpHeight = metres(kHighestJump - kHighestStep) + 0.1;
constexpr double kCrouchedShare = 1.0 * kCrouchingHeight / kStandingHeight;
constexpr double kCrouchRate = 4;
constexpr double kEyeBelowCrown = 0.14;
constexpr double kLongestStride = 0.05;
constexpr double kLongestTick = 1.0 / 120;
/// Bodies rest against walls, and rounding must not put them inside.
constexpr double kSkin = 1e-4;

/// From the nearest point of the box, seen from above.
glm::dvec3 offsetFrom(const Collider& box, glm::dvec3 point) {
    return {point.x - std::clamp(point.x, box.low.x, box.high.x), point.y - std::clamp(point.y, box.low.y, box.high.y),
            0};
}

Pose poseOn(const TileMap& map, Spot spot, Dir facing) {
    return {positionOf(map, spot), glm::radians(static_cast<double>(yawOf(facing)))};
}

bool isInRing(const Terrain& terrain, glm::dvec3 feet) {
    const Seam* seam = terrain.map()[terrain.storeyAt(feet.z + kStep)].illusionAt(tileAt(feet));
    return seam && ringBoundsOf(*seam).contains(tileAt(feet));
}

Dir longestViewFrom(const TileMap& map, Point tile) {
    return std::ranges::max(kDirs, {}, [&](Dir dir) {
        int clear = 0;
        for (Point at = tile; !map.isClosed(at, dir) && map.isFree({at + dir}); at = at + dir) ++clear;
        return clear;
    });
}

}  // namespace

glm::dvec3 Pose::ahead() const {
    return {std::cos(yaw), std::sin(yaw), 0};
}

Pose carried(const Trigger& trigger, const Pose& pose) {
    return {trigger.carried(pose.position), pose.yaw + kQuarterTurn * trigger.quarterTurns(), pose.pitch,
            (pose.quarterTurns + trigger.quarterTurns()) % 4};
}

std::optional<Pose> startingPose(const LevelMap& maps, std::optional<Location> wanted) {
    constexpr int kNear = 3;
    const auto start = firstOf(maps.level(), &Storey::markers, MarkerKind::Start, &Marker::kind);
    const bool hasStart = start && maps.isFree(start->location());
    const Distances fromStart(maps, hasStart ? std::vector{start->location()} : std::vector<Location>());
    const TileMap& map = maps[wanted ? wanted->storey : 0];

    std::vector<Spot> spots;
    for (const Point near : wanted ? Rect::at(wanted->spot.tile).grown(kNear) : Rect{})
        // A part that is cut off may be walked, but not the dead end of a seam.
        for (Spot spot{near}; map.exists(spot); ++spot.layer)
            if (map.isFree(spot) && !isObstacleRole(map.roleAt(spot)) &&
                (!map[near].inSeam() || fromStart.to({wanted->storey, spot}) != Distances::kUnreached))
                spots.push_back(spot);
    if (spots.empty())
        return hasStart ? std::optional(poseOn(maps[start->storey], (*start)->at, (*start)->facing)) : std::nullopt;
    const Spot spot = std::ranges::min(spots, {}, [&](Spot one) {
        return std::pair{manhattan(one.tile, wanted->spot.tile), -one.layer};
    });
    return poseOn(map, spot, longestViewFrom(map, spot.tile));
}

Walker::Walker(const Terrain& terrain, Player player, Pose feet)
    : terrain_(&terrain),
      player_(player),
      progress_(terrain, isInRing(terrain, feet.position) ? 1 : 0),
      feet_(feet),
      height_(player.height) {
    for (const auto& marker : terrain.markers())
        if (marker->kind == MarkerKind::Exit) exits_.push_back(positionOf(terrain.map(), marker.location()));
    // Nobody begins with their nose against a door.
    for (const Point tile : Rect::at(tileAt(feet.position)).grown(2))
        for (const int door : terrain.doorsAt(location().storey, tile))
            if (terrain.doors()[door]->latch.isPlain()) progress_.open(door, feet.position);
    progress_.advance(1, feet.position);
    if (const auto headroom = terrain.headroomAt(feet.position + glm::dvec3(0, 0, kStep)))
        height_ = std::min(height_, headroom->ceiling - headroom->floor);
}

void Walker::turn(double yaw, double pitch) {
    feet_.yaw = std::remainder(feet_.yaw + yaw, 4 * kQuarterTurn);
    feet_.pitch = std::clamp(feet_.pitch + pitch, -0.98 * kQuarterTurn, 0.98 * kQuarterTurn);
}

void Walker::advance(const Controls& controls, double seconds) {
    const double speed = controls.crouch ? player_.speed / 2 : controls.run ? player_.runningSpeed : player_.speed;
    const double effort = speed / std::max(1.0, std::hypot(controls.forward, controls.right));
    const auto ticks = static_cast<int64_t>(std::ceil(seconds / std::min(kLongestTick, kLongestStride / speed)));
    const double tick = seconds / static_cast<double>(std::max<int64_t>(ticks, 1));
    for (int64_t i = 0; i < ticks; ++i) {
        const glm::dvec3 ahead = feet_.ahead();
        const Location from = location();
        stride((ahead * controls.forward + glm::dvec3(ahead.y, -ahead.x, 0) * controls.right) * effort * tick);
        settle(controls, tick);
        crossTriggers(from);
        progress_.advance(tick, feet_.position);
        for (const glm::dvec3 exit : exits_) reachedExit_ = reachedExit_ || glm::distance(exit, feet_.position) < 0.8;
    }
}

void Walker::use() {
    if (canRide(1)) return ride(1);
    if (const auto thing = target()) progress_.use(*thing, feet_.position);
}

Pose Walker::eye() const {
    Pose eye = feet_;
    eye.position.z += height_ - kEyeBelowCrown;
    return eye;
}

bool Walker::canRide(int way) const {
    const Location here = location();
    return std::ranges::any_of(terrain_->map()[here.storey].connectors(), [&](const Connector* lift) {
        return lift->kind == ConnectorKind::Lift && lift->tiles.contains(here.spot.tile) &&
               lift->from == std::min(here.storey, here.storey + way);
    });
}

void Walker::ride(int way) {
    if (!canRide(way)) return;
    const std::vector<Storey>& storeys = terrain_->map().level().storeys;
    const int storey = location().storey;
    feet_.position.z += metres(storeys[storey + way].elevation - storeys[storey].elevation);
}

Location Walker::location() const {
    const auto under = terrain_->headroomAt(feet_.position + glm::dvec3(0, 0, kStep));
    return under ? under->at : Location{terrain_->storeyAt(feet_.position.z + kStep), {tileAt(feet_.position)}};
}

template <class Visit>
void Walker::forEachColliderAt(glm::dvec3 position, Visit visit) const {
    const double radius = player_.width / 2;
    std::ranges::for_each(terrain_->collidersOnLap(lap()), visit);
    const int own = terrain_->storeyAt(position.z);
    for (int storey = std::max(own - 1, 0); storey < std::min(own + 2, terrain_->map().level().storeyCount());
         ++storey) {
        for (const Point tile : Rect::spanning(tileAt(position - radius), tileAt(position + radius))) {
            for (const Collider& collider : terrain_->collidersAt(storey, tile)) visit(collider);
            for (const int door : terrain_->doorsAt(storey, tile))
                if (progress_.blocks(door)) visit(terrain_->leavesOf(door));
        }
    }
}

bool Walker::obstructs(const Collider& collider) const {
    return collider.high.z > feet_.position.z + kStep && collider.low.z < feet_.position.z + height_ - kSkin;
}

std::optional<Walker::Stance> Walker::stanceAt(glm::dvec3 position) const {
    const auto headroom = terrain_->headroomAt(position + glm::dvec3(0, 0, kStep));
    if (!headroom || headroom->ceiling < position.z) return {};
    Stance stance{headroom->floor, headroom->ceiling, 0};
    forEachColliderAt(position, [&](const Collider& collider) {
        const double overlap = player_.width / 2 - glm::length(offsetFrom(collider, position));
        if (overlap <= 0) return;
        if (obstructs(collider))
            stance.overlap = std::max(stance.overlap, overlap);
        else if (collider.high.z <= position.z + kStep)
            stance.floor = std::max(stance.floor, collider.high.z);
        else
            stance.ceiling = std::min(stance.ceiling, collider.low.z);
    });
    return stance;
}

glm::dvec3 Walker::pushedOut(glm::dvec3 position) const {
    for (int pass = 0; pass < 3; ++pass) {
        // The deepest first, or the joints between the panels of a wall would catch.
        glm::dvec3 push{};
        forEachColliderAt(position, [&](const Collider& collider) {
            const glm::dvec3 offset = offsetFrom(collider, position);
            const double away = glm::length(offset);
            const double overlap = player_.width / 2 - away;
            if (away > 0 && overlap > glm::length(push) && obstructs(collider))
                push = offset * ((overlap + kSkin) / away);
        });
        if (push == glm::dvec3{}) break;
        position += push * std::min(1.0, kLongestStride / glm::length(push));
    }
    return position;
}

void Walker::stride(glm::dvec3 offset) {
    const glm::dvec3 from = feet_.position;
    if (const double length = glm::length(offset); length > 0) {
        const glm::dvec3 pushed = from + offset * (player_.width / 2 / length);
        for (const int door : terrain_->doorsAt(location().storey, tileAt(pushed)))
            if (terrain_->isInDoorway(door, pushed)) progress_.open(door, from);
    }
    const auto now = stanceAt(from);
    for (const glm::dvec3 tried : {offset, glm::dvec3(offset.x, 0, 0), glm::dvec3(0, offset.y, 0)}) {
        const glm::dvec3 to = pushedOut(from + tried);
        const auto then = stanceAt(to);
        if (!then || then->overlap > (now ? now->overlap : 0) || then->ceiling - then->floor < height_ - kSkin)
            continue;
        walked_ += glm::distance(from, to);
        feet_.position = to;
        return;
    }
}

void Walker::settle(const Controls& controls, double seconds) {
    const auto stance = stanceAt(feet_.position);
    if (!stance) return;
    double& z = feet_.position.z;
    const double wanted = player_.height * (controls.crouch ? kCrouchedShare : 1);
    height_ = std::clamp(wanted, height_ - kCrouchRate * seconds, height_ + kCrouchRate * seconds);
    height_ = std::min(height_, stance->ceiling - std::max(z, stance->floor));
    if (onGround_ && controls.jump) {
        climbRate_ = std::sqrt(2 * kGravity * kJumpHeight);
        onGround_ = false;
    }
    climbRate_ -= kGravity * seconds;
    z += climbRate_ * seconds;
    if (z + height_ > stance->ceiling) {
        z = stance->ceiling - height_;
        climbRate_ = std::min(climbRate_, 0.0);
    }
    // Going downstairs is no falling.
    onGround_ = climbRate_ <= 0 && z <= stance->floor + (onGround_ ? kStep : 0);
    if (onGround_) climbRate_ = 0;
    z = onGround_ ? stance->floor : std::max(z, stance->floor);
}

// The tile says which side of a plane the player is on, so there is no third state of standing on it.
void Walker::crossTriggers(Location from) {
    const Point moved = tileAt(feet_.position) - from.spot.tile;
    for (const Dir dir : kDirs) {
        const bool crossed = moved.x * step(dir).x + moved.y * step(dir).y > 0;
        const Trigger* trigger = crossed ? terrain_->map()[from.storey].triggerAt(from.spot, dir) : nullptr;
        if (!trigger) continue;
        lastCrossed_ = trigger;
        ++crossings_;
        if (!progress_.cross(*trigger)) return;
        feet_ = carried(*trigger, feet_);
        feet_.position += towards(trigger->to.heading, std::max(kSkin / 100 - trigger->to.beyond(feet_.position), 0.0));
        return;
    }
}

}  // namespace oddfloor
