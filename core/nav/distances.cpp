#include "core/nav/distances.h"

namespace oddfloor {

Distances::Distances(const LevelMap& map, const std::vector<Location>& from, const Limits& limits)
    : map_(&map),
      before_(map.locationCount(), Movement::kUnmarked),
      steps_(new int[map.locationCount()]),
      reached_(new int[map.locationCount() + 1]),
      ends_{0} {
    restart(from, limits);
}

void Distances::restart(const std::vector<Location>& from, const Limits& limits) {
    forgetFrom(0);
    ends_ = {0};
    crossings_.clear();
    limits_ = limits;

    for (const Location location : from) {
        if (!map_->isFree(location) || isReached(location)) continue;
        const int number = reached_[ends_[0]++] = map_->numberOf(location);
        before_[number] = number;
        steps_[number] = 0;
    }
    search();
}

void Distances::searchAgainFrom(int steps) {
    forgetFrom(ends_[steps]);
    ends_.resize(steps + 1);
    std::erase_if(crossings_, [&](const Crossing& crossing) { return crossing.departure >= steps; });
    search();
}

void Distances::forgetFrom(int place) {
    for (const int end = ends_.back(); place < end; ++place) before_[reached_[place]] = Movement::kUnmarked;
}

void Distances::search() {
    const Movement movement(*map_);
    int* const before = before_.data();
    int* next = &reached_[ends_.size() > 1 ? ends_[ends_.size() - 2] : 0];
    int* end = &reached_[ends_.back()];
    int lastArrival = 0;
    for (const Crossing& crossing : crossings_) lastArrival = std::max(lastArrival, crossing.arrival);

    for (auto steps = static_cast<int>(ends_.size());
         steps <= limits_.farthest && (next != end || steps <= lastArrival); ++steps) {
        if (limits_.goal && isReached(*limits_.goal)) return;

        const auto takes = [&](const Move& move) {
            if (!limits_.allowsDoor(move.door)) return false;
            if (!move.trigger && move.gait != Gait::Ride) return true;
            if (!limits_.allowsCrossing(move)) return false;
            crossings_.push_back({steps - 1, steps - 1 + move.length, *next, map_->numberOf(move.to)});
            lastArrival = std::max(lastArrival, crossings_.back().arrival);
            return false;
        };
        for (const int* const last = end; next != last; ++next) end = movement.spread(*next, *next, before, end, takes);

        if (steps <= lastArrival) end = addArrivals(steps, end);
        for (const int* found = next; found != end; ++found) steps_[*found] = steps;
        ends_.push_back(static_cast<int>(end - reached_.get()));
    }
}

int* Distances::addArrivals(int steps, int* end) {
    for (const Crossing& crossing : crossings_)
        if (crossing.arrival == steps && before_[crossing.to] == Movement::kUnmarked)
            before_[*end++ = crossing.to] = crossing.from;
    return end;
}

std::vector<Location> Distances::wayTo(Location location) const {
    if (!isReached(location)) return {};

    std::vector<Location> way{location};
    way.reserve(to(location) + 1);
    for (int number = map_->numberOf(location); steps_[number] > 0;)
        way.push_back(map_->locationNumbered(number = before_[number]));
    std::ranges::reverse(way);
    return way;
}

}  // namespace oddfloor
