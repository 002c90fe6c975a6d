#include "tests/support/bot.h"

#include <cmath>

#include "core/level/laps.h"
#include "core/level/seams.h"
#include "core/nav/level_index.h"
#include "core/nav/route.h"
#include "core/scene/positions.h"
#include "tests/support/moves.h"

namespace oddfloor::test {
namespace {

constexpr double kFrame = 1.0 / 30;

}  // namespace

std::vector<Bot::Leg> Bot::legsOf(const std::vector<Location>& way) const {
    const Movement movement(map_);
    std::vector<Leg> legs;
    for (size_t i = 1; i < way.size(); ++i) {
        const Move move = *moveBetween(movement, way[i - 1], way[i]);
        legs.push_back({way[i - 1], way[i],
                        move.trigger ? move.trigger->from.heading : headingOf(way[i].spot.tile - way[i - 1].spot.tile),
                        move.gait});
    }
    return legs;
}

void Bot::follow(const std::vector<Location>& way) {
    legs_ = legsOf(way);
    next_ = 0;
}

bool Bot::countsLap(const Leg& leg) const {
    const Trigger* trigger = map_[leg.from.storey].triggerAt(leg.from.spot, leg.heading);
    return leg.gait == Gait::Teleport && trigger && trigger->inIllusion;
}

// It goes round the ring, or in a test perhaps back, until the lap that lets it out by the leg that its way has.
void Bot::planLap() {
    const auto out = std::find_if(legs_.begin() + static_cast<ptrdiff_t>(next_), legs_.end(),
                                  [&](const Leg& leg) { return countsLap(leg); });
    const Location here = walker_.location();
    if (out == legs_.end()) {
        ++next_;
        return;
    }
    const int count = walker_.lap();
    const Trigger* way = map_[here.storey].triggerAt(out->from.spot, out->heading);
    for (const Trigger& trigger : map_[here.storey].triggers())
        if (isTest(*way->seam) && trigger.seam == way->seam && trigger.inIllusion &&
            trigger.lapAfter(count) == count + 1)
            way = &trigger;

    const bool isLast = way->lapAfter(count) == 0;
    const Location before = isLast ? out->from : Location{here.storey, {way->from.tiles.origin()}};
    std::vector<Leg> legs = legsOf(Distances(map_, {here}, {.avoided = way->seam}).wayTo(before));
    if (!isLast)
        legs.push_back({before, {here.storey, {before.spot.tile + way->from.heading}}, way->from.heading, Gait::Walk});
    legs.insert(legs.end(), out, legs_.end());
    legs_ = std::move(legs);
    next_ = 0;
}

bool Bot::headFor(Location goal) {
    const std::vector<Location> way =
        Distances(map_, {walker_.location()}, {.takesLifts = forbidden_ != Gait::Ride}).wayTo(goal);
    follow(way);
    return !way.empty();
}

bool Bot::play(double seconds) {
    if (next_ == legs_.size()) return false;
    const Leg& leg = legs_[next_];
    if (leg.gait == Gait::Ride) {
        walker_.ride(leg.to.storey - leg.from.storey);
        if (walker_.location() == leg.to) ++next_;
        return true;
    }
    const glm::dvec3 here = walker_.feet().position;
    // Past a corner one may have strayed from the tile that the leg starts on.
    const bool onRoute = walker_.location().spot.tile == leg.from.spot.tile ||
                         walker_.location().spot.tile == leg.from.spot.tile + leg.heading;
    const glm::dvec3 aim = middleOf(Rect::at(onRoute ? leg.from.spot.tile + leg.heading : leg.from.spot.tile)) - here;
    walker_.turn(std::atan2(aim.y, aim.x) - walker_.feet().yaw, 0);
    const int crossings = walker_.crossings();
    const bool lowAhead = next_ + 1 < legs_.size() && legs_[next_ + 1].gait == Gait::Crouch;
    const bool isLow = leg.gait == Gait::Crouch || lowAhead;
    // It tries the other way of getting past.
    const bool jumps = forbidden_ != Gait::Jump && (leg.gait == Gait::Jump || (isLow && forbidden_ == Gait::Crouch));
    const bool crouches = forbidden_ != Gait::Crouch && (isLow || (leg.gait == Gait::Jump && forbidden_ == Gait::Jump));
    walker_.advance({.forward = 1, .jump = jumps, .crouch = crouches}, seconds);
    if (walker_.crossings() == crossings) {
        const glm::dvec3 left = middleOf(Rect::at(leg.to.spot.tile)) - walker_.feet().position;
        if (walker_.location() == leg.to && std::hypot(left.x, left.y) < 0.35) ++next_;
    } else if (walker_.lap() > 0) {
        planLap();
    } else {
        ++next_;
    }
    return true;
}

bool Bot::finish(int steps) {
    for (int frames = 30 * (steps + 2); frames > 0; --frames)
        if (!play(kFrame)) return true;
    return false;
}

bool Bot::walkTo(Location goal) {
    const int steps = Distances(map_, {walker_.location()}).to(goal);
    return headFor(goal) && finish(steps);
}

bool Bot::finishLevel() {
    const auto markers = everyOf(map_.level(), &Storey::markers);
    const std::vector<Location> route = LevelIndex(map_.level()).playedRoute();
    for (auto from = route.begin(); from != route.end() && from + 1 != route.end();) {
        const auto hasKey = [&](Location spot) {
            return std::ranges::any_of(markers, [&](const auto& marker) {
                return opensLocks(marker->kind) && marker.location() == spot &&
                       !walker_.progress().isTaken(static_cast<int>(&marker - markers.data()));
            });
        };
        const auto to = std::find_if(from + 1, route.end() - 1, hasKey);
        follow({from, to + 1});
        if (!finish(static_cast<int>(countOf(map_.level(), &Storey::seams) + 1) * static_cast<int>(to - from)))
            return false;
        // Another pickup may lie nearer.
        for (int tries = 0; tries < 3 && hasKey(*to); ++tries) walker_.use();
        from = to;
    }
    return walker_.hasReachedExit();
}

std::string Bot::pass(const Seam& seam, Side side) {
    const auto triggerOf = [&](bool inIllusion) -> const Trigger& {
        return *std::ranges::find_if(map_[0].triggers(), [&](const Trigger& one) {
            return one.seam == &seam && one.side == side && one.inIllusion == inIllusion;
        });
    };
    const Trigger& entry = triggerOf(false);
    const Location before{0, {entry.from.tiles.origin(), entry.from.layer}};
    if (!walkTo(before)) return "did not get to " + entry.id();

    std::vector<Location> way{entry.landingFrom(before.spot.tile)};
    if (seam.kind == SeamKind::Loop) {
        const Point last = triggerOf(true).from.tiles.origin();
        way = Distances(map_, way, {.avoided = &seam}).wayTo({0, {last}});
        way.push_back(triggerOf(true).landingFrom(last));
    }
    way.insert(way.begin(), before);
    follow(way);
    const int crossings = walker_.crossings();
    if (!finish(static_cast<int>(way.size()) * std::max(seam.laps, 1))) return "did not get through " + entry.id();
    if (walker_.crossings() - crossings != seam.laps + 1 || walker_.lap() != 0) return "miscounted at " + entry.id();
    return manhattan(walker_.location().spot.tile, way.back().spot.tile) <= 1 &&
                   walker_.location().spot.layer == way.back().spot.layer
               ? ""
               : "came out wrong from " + entry.id();
}

}  // namespace oddfloor::test
