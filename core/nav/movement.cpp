#include "core/nav/movement.h"

#include "core/level/seams.h"

namespace oddfloor {
namespace {

/// The floor's height at the corner between two sides of a tile.
int cornerHeight(const Surface& surface, Dir side, Dir otherSide) {
    return surface.floor + (surface.uphill == side || surface.uphill == otherSide ? surface.rise : 0);
}

}  // namespace

int Move::length() const {
    return trigger && trigger->lapSet() > 0 ? 1 + (trigger->seam->laps - 1) * lapLengthOf(*trigger->seam) : 1;
}

Movement::Movement(const TileMap& map) : map_(&map) {
    for (const Door& door : map.level().doors)
        if (!door.lock.empty())
            for (const Point tile : door.tiles) locks_[tile] = door.lock;
}

std::vector<Move> Movement::movesTowards(Spot from, Dir dir) const {
    std::vector<Move> moves;
    if (map_->within(from.tile).plain && map_->within(from.tile).walls.has(dir)) return moves;
    // Nobody walks on through a trigger's plane, so nobody comes back through it either.
    if ((*map_)[from.tile].gates.has(dir)) {
        if (const Trigger* trigger = map_->triggerAt(from, dir);
            trigger && map_->isFree(trigger->landingFrom(from.tile)))
            moves.push_back({trigger->landingFrom(from.tile), Gait::Teleport, {}, trigger});
        return moves;
    }
    for (Spot to{from.tile + dir}; map_->exists(to); ++to.layer) {
        const auto gait = map_->isFree(to) ? gaitBetween(from, dir, to) : std::nullopt;
        if (!gait) continue;
        const std::string_view lock = lockAt(to.tile).empty() ? lockAt(from.tile) : lockAt(to.tile);
        moves.push_back({to, lock.empty() ? *gait : Gait::Unlock, lock});
    }
    return moves;
}

std::optional<Gait> Movement::gaitBetween(Spot from, Dir dir, Spot to) const {
    const Surface& here = map_->surfacesAt(from.tile)[from.layer];
    const Surface& there = map_->surfacesAt(to.tile)[to.layer];
    if (here.shut.has(dir) || there.shut.has(opposite(dir))) return std::nullopt;
    // Beside a ramp the step differs along the edge; the worse end counts.
    int climb = 0;
    int threshold = std::min(here.floor, there.floor);
    for (const Dir end : {turnedLeft(dir), turnedRight(dir)}) {
        const int near = cornerHeight(here, dir, end);
        const int far = cornerHeight(there, opposite(dir), end);
        if (std::abs(far - near) > std::abs(climb)) climb = far - near;
        threshold = std::max({threshold, near, far});
    }
    const int ceiling = std::min(here.ceilingAt(dir), there.ceilingAt(opposite(dir)));
    if (const auto wall = map_->wallAt(from.tile, dir); wall && wall->top > threshold && wall->bottom < ceiling)
        return std::nullopt;
    const int headroom = ceiling - threshold;
    if (headroom < kCrouchingHeight || climb > kHighestJump || -climb > kDeepestDrop) return std::nullopt;
    if (-climb > kHighestJump) return Gait::Drop;
    const auto meets = [&](ObjectRole role) { return map_->roleAt(from) == role || map_->roleAt(to) == role; };
    // Nobody crouches and jumps at once.
    if (meets(ObjectRole::Crouch)) return meets(ObjectRole::Jump) ? std::nullopt : std::optional(Gait::Crouch);
    if (map_->roleAt(to) == ObjectRole::Jump && map_->roleAt(from) != ObjectRole::Jump) return Gait::Jump;
    if (std::abs(climb) > kHighestStep) return Gait::Jump;
    return headroom < kStandingHeight ? Gait::Crouch : Gait::Walk;
}

std::string_view Movement::lockAt(Point tile) const {
    const auto lock = locks_.find(tile);
    return lock == locks_.end() ? std::string_view() : lock->second;
}

}  // namespace oddfloor
