#include "tests/support/bot.h"

#include <cmath>

#include "core/level/seams.h"
#include "core/nav/level_index.h"
#include "core/nav/route.h"
#include "core/scene/positions.h"
#include "tests/support/moves.h"

namespace oddfloor::test {
namespace {

constexpr double kFrame = 1.0 / 30;

}  // namespace

void Bot::follow(const std::vector<Spot>& way) {
    const Movement movement(map_);

    legs_.clear();
    next_ = 0;
    for (size_t i = 1; i < way.size(); ++i) {
        const Move move = *moveBetween(movement, way[i - 1], way[i]);
        legs_.push_back({way[i - 1], way[i],
                         move.trigger ? move.trigger->from.heading : headingOf(way[i].tile - way[i - 1].tile),
                         move.gait});
    }
}

bool Bot::headFor(Spot goal) {
    const std::vector<Spot> way = Distances(map_, {walker_.spot()}).wayTo(goal);
    follow(way);
    return !way.empty();
}

bool Bot::play(double seconds) {
    if (next_ == legs_.size()) return false;
    const Leg& leg = legs_[next_];
    const glm::dvec3 here = walker_.feet().position;
    // Past a corner one may have strayed from the tile that the leg starts on.
    const bool onRoute = walker_.spot().tile == leg.from.tile || walker_.spot().tile == leg.from.tile + leg.heading;
    const glm::dvec3 aim = middleOf(Rect::at(onRoute ? leg.from.tile + leg.heading : leg.from.tile)) - here;
    walker_.turn(std::atan2(aim.y, aim.x) - walker_.feet().yaw, 0);
    const int crossings = walker_.crossings();
    const bool lowAhead = next_ + 1 < legs_.size() && legs_[next_ + 1].gait == Gait::Crouch;
    const bool isLow = leg.gait == Gait::Crouch || lowAhead;
    // It tries the other way of getting past.
    const bool jumps = forbidden_ != Gait::Jump && (leg.gait == Gait::Jump || (isLow && forbidden_ == Gait::Crouch));
    const bool crouches = forbidden_ != Gait::Crouch && (isLow || (leg.gait == Gait::Jump && forbidden_ == Gait::Jump));
    walker_.advance({.forward = 1, .jump = jumps, .crouch = crouches}, seconds);
    if (walker_.crossings() == crossings) {
        const glm::dvec3 left = middleOf(Rect::at(leg.to.tile)) - walker_.feet().position;
        if (walker_.spot() == leg.to && std::hypot(left.x, left.y) < 0.35) ++next_;
    } else if (walker_.lastCrossed()->inIllusion && walker_.lap() > 0) {
        next_ = lapStart_;
    } else {
        lapStart_ = ++next_;
    }
    return true;
}

bool Bot::finish(int steps) {
    for (int frames = 30 * (steps + 2); frames > 0; --frames)
        if (!play(kFrame)) return true;
    return false;
}

bool Bot::walkTo(Spot goal) {
    const int steps = Distances(map_, {walker_.spot()}).to(goal);
    return headFor(goal) && finish(steps);
}

bool Bot::finishLevel() {
    const std::vector<Marker>& markers = map_.level().markers;
    const std::vector<Spot> route = LevelIndex(map_.level()).playedRoute();
    for (auto from = route.begin(); from != route.end() && from + 1 != route.end();) {
        const auto hasKey = [&](Spot spot) {
            return std::ranges::any_of(markers, [&](const Marker& marker) {
                return marker.kind == MarkerKind::Key && marker.at == spot &&
                       !walker_.progress().isTaken(static_cast<int>(&marker - markers.data()));
            });
        };
        const auto to = std::find_if(from + 1, route.end() - 1, hasKey);
        follow({from, to + 1});
        if (!finish(static_cast<int>(map_.level().seams.size() + 1) * static_cast<int>(to - from))) return false;
        // Another pickup may lie nearer.
        for (int tries = 0; tries < 3 && hasKey(*to); ++tries) walker_.use();
        from = to;
    }
    return walker_.hasReachedExit();
}

std::string Bot::pass(const Seam& seam, Side side) {
    const auto triggerOf = [&](bool inIllusion) -> const Trigger& {
        return *std::ranges::find_if(map_.triggers(), [&](const Trigger& one) {
            return one.seam == &seam && one.side == side && one.inIllusion == inIllusion;
        });
    };
    const Trigger& entry = triggerOf(false);
    const Spot before{entry.from.tiles.origin(), entry.from.layer};
    if (!walkTo(before)) return "did not get to " + entry.id();

    std::vector<Spot> way{entry.landingFrom(before.tile)};
    if (seam.kind == SeamKind::Loop) {
        const Point last = triggerOf(true).from.tiles.origin();
        way = Distances(map_, way, {.avoided = &seam}).wayTo({last});
        way.push_back(triggerOf(true).landingFrom(last));
    }
    way.insert(way.begin(), before);
    follow(way);
    const int crossings = walker_.crossings();
    if (!finish(static_cast<int>(way.size()) * std::max(seam.laps, 1))) return "did not get through " + entry.id();
    if (walker_.crossings() - crossings != seam.laps + 1 || walker_.lap() != 0) return "miscounted at " + entry.id();
    return manhattan(walker_.spot().tile, way.back().tile) <= 1 && walker_.spot().layer == way.back().layer
               ? ""
               : "came out wrong from " + entry.id();
}

}  // namespace oddfloor::test
