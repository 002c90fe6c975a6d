#include "core/nav/movement.h"

#include <climits>

#include "core/level/connectors.h"
#include "core/level/seams.h"

namespace oddfloor {
namespace {

/// The floor's height at the corner between two sides of a tile.
int cornerHeight(const Surface& surface, Dir side, Dir otherSide) {
    return surface.floor + (surface.uphill == side || surface.uphill == otherSide ? surface.rise : 0);
}

std::optional<Gait> gaitBetween(const TileMap& map, Spot from, Dir dir, Spot to) {
    const Surface& here = map.surfacesAt(from.tile)[from.layer];
    const Surface& there = map.surfacesAt(to.tile)[to.layer];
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
    const int ceiling = std::min({here.ceilingAt(dir), there.ceilingAt(opposite(dir)),
                                  map.hasDoorway(from.tile, dir) ? map.level().doorHeight : INT_MAX});
    if (const auto wall = map.wallAt(from.tile, dir); wall && wall->top > threshold && wall->bottom < ceiling)
        return std::nullopt;
    const int headroom = ceiling - threshold;
    if (headroom < kCrouchingHeight || climb > kHighestJump || -climb > kDeepestDrop) return std::nullopt;
    if (-climb > kHighestJump) return Gait::Drop;
    const auto meets = [&](ObjectRole role) { return map.roleAt(from) == role || map.roleAt(to) == role; };
    // Nobody crouches and jumps at once.
    if (meets(ObjectRole::Crouch)) return meets(ObjectRole::Jump) ? std::nullopt : std::optional(Gait::Crouch);
    if (map.roleAt(to) == ObjectRole::Jump && map.roleAt(from) != ObjectRole::Jump) return Gait::Jump;
    if (std::abs(climb) > kHighestStep) return Gait::Jump;
    return headroom < kStandingHeight ? Gait::Crouch : Gait::Walk;
}

}  // namespace

int stepsThrough(const Trigger& trigger) {
    return trigger.lapSet() > 0 ? 1 + (trigger.seam->laps - 1) * lapLengthOf(*trigger.seam) : 1;
}

int stepsOfRide(const Level& level, int from, int to) {
    return (std::abs(level.storeys[to].elevation - level.storeys[from].elevation) + kCentimetresPerTile - 1) /
           kCentimetresPerTile;
}

std::optional<Move> Movement::throughGate(Location from, Dir dir) const {
    const TileMap& map = (*map_)[from.storey];
    const auto ifFree = [&](const Move& move) {
        return map_->isFree(move.to) && !move.door.isHopeless() ? std::optional(move) : std::nullopt;
    };
    if (const Trigger* trigger = map.triggerAt(from.spot, dir))
        return ifFree({trigger->landingFrom(from.spot.tile), Gait::Teleport,
                       trigger->latch && trigger->latch->bars() ? Approach{trigger->latch, trigger->side == Side::Red}
                                                                : map.approachAt(from.spot.tile, dir),
                       trigger, stepsThrough(*trigger)});
    for (const Connector* stairs : map.connectors()) {
        const int other = stairs->from == from.storey ? stairs->to() : stairs->from;
        if (stairs->kind == ConnectorKind::Stairs && halfOn(*stairs, from.storey).contains(from.spot.tile) &&
            (*map_)[other][from.spot.tile].inShaft())
            return ifFree({{other, {from.spot.tile + dir}}, Gait::Walk});
    }
    return {};
}

std::optional<Move> Movement::rideFrom(Location from, const Connector& connector) const {
    const Location to{connector.from == from.storey ? connector.to() : connector.from, from.spot};
    if (connector.kind != ConnectorKind::Lift || !connector.tiles.contains(from.spot.tile) || !map_->isFree(to))
        return {};
    return Move{.to = to, .gait = Gait::Ride, .length = stepsOfRide(map_->level(), from.storey, to.storey)};
}

std::optional<Move> Movement::stepTo(const TileMap& map, Spot from, Dir dir, int layer) {
    const Spot to{from.tile + dir, layer};
    const auto gait = map.isFree(to) ? gaitBetween(map, from, dir, to) : std::nullopt;
    if (!gait) return {};

    const Approach door = map.approachAt(from.tile, dir);
    if (door.isHopeless()) return {};
    return Move{{map.storeyNumber(), to}, door.latch ? Gait::Unlock : *gait, door};
}

}  // namespace oddfloor
