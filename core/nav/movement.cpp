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

std::optional<Move> Movement::teleportFrom(Spot from, Dir dir) const {
    const Trigger* trigger = map_->triggerAt(from, dir);
    if (!trigger) return {};
    const Spot landing = trigger->landingFrom(from.tile);
    return map_->isFree(landing) ? std::optional(Move{landing, Gait::Teleport, {}, trigger}) : std::nullopt;
}

std::optional<Move> Movement::stepTo(Spot from, Dir dir, int layer) const {
    const Spot to{from.tile + dir, layer};
    const auto gait = map_->isFree(to) ? gaitBetween(from, dir, to) : std::nullopt;
    if (!gait) return {};

    std::string_view lock = map_->lockAt(to.tile);
    if (lock.empty()) lock = map_->lockAt(from.tile);
    return Move{to, lock.empty() ? *gait : Gait::Unlock, lock};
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

}  // namespace oddfloor
