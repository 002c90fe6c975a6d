#include "core/nav/lock_graph.h"

#include <algorithm>
#include <utility>

namespace oddfloor {
namespace {

/// Finds a LockGraph::Reach.
class Spreader {
public:
    Spreader(const LockGraph& graph, LockGraph::Progress progress, LockGraph::Limits limits)
        : graph_(graph),
          limits_(limits),
          reach_{{},
                 std::vector<uint8_t>(graph.places().size()),
                 std::move(progress),
                 std::vector(graph.places().size(), LockGraph::kNone)},
          firstWaiting_(graph.locks().size(), LockGraph::kNone),
          nextWaiting_(graph.ways().size()) {}

    LockGraph::Reach from(int start) && {
        enter(start, LockGraph::kNone);
        for (size_t next = 0; next < reach_.places.size(); ++next) {  // NOLINT(modernize-loop-convert): the list grows.
            const LockGraph::Place& place = graph_.places()[reach_.places[next]];
            for (const int key : place.keys) take(key);
            for (const int way : place.ways) follow(way);
        }
        return std::move(reach_);
    }

private:
    void enter(int place, int way) {
        if (place < 0 || std::exchange(reach_.isReached[place], 1) != 0) return;
        reach_.places.push_back(place);
        reach_.cameBy[place] = way;
    }

    void take(int key) {
        const int lock = graph_.keys()[key].lock;
        if (lock == limits_.withheldLock || reach_.progress.taken[key] != 0) return;
        graph_.take(key, reach_.progress);
        for (int way = std::exchange(firstWaiting_[lock], LockGraph::kNone); way != LockGraph::kNone;)
            follow(std::exchange(way, nextWaiting_[way]));
    }

    void follow(int number) {
        const LockGraph::Way& way = graph_.ways()[number];
        if (way.door != LockGraph::kNone && reach_.progress.opened[way.door] == 0) {
            if (!way.opens || way.door == limits_.shutDoor || (!limits_.spends && graph_.takesScarceKeys(way.door)))
                return;
            if (const int lock = graph_.missingFor(way.door, reach_.progress); lock != LockGraph::kNone) {
                nextWaiting_[number] = std::exchange(firstWaiting_[lock], number);
                return;
            }
            reach_.progress.opened[way.door] = 1;
        }
        enter(way.to, number);
    }

    const LockGraph& graph_;
    LockGraph::Limits limits_;
    LockGraph::Reach reach_;
    /// For each lock, a chain of the ways that wait for its key.
    std::vector<int> firstWaiting_;
    std::vector<int> nextWaiting_;
};

}  // namespace

int LockGraph::numberOf(std::string_view lock) {
    const auto [entry, isNew] = lockNumbers_.try_emplace(lock, static_cast<int>(locks_.size()));
    if (isNew) locks_.push_back({lock});
    return entry->second;
}

int LockGraph::addWay(int from, int to, Approach door) {
    if (from < 0 || to < 0 || door.isHopeless()) return kNone;

    Way way{from, to, kNone, door.opens()};
    if (door.latch && (!door.latch->locks.empty() || door.latch->isShortcut())) {
        const auto [entry, isNew] = doorNumbers_.try_emplace(door.latch, static_cast<int>(doors_.size()));
        way.door = entry->second;
        if (isNew) {
            std::map<int, int> counts;
            for (const std::string& lock : door.latch->locks) ++counts[numberOf(lock)];
            Door& added = doors_.emplace_back(Door{{}, door.latch->isShortcut()});
            for (const auto& [lock, count] : counts) ++locks_[added.needs.emplace_back(Need{lock, count}).lock].doors;
        }
    }
    for (const int other : places_[from].ways)
        if (ways_[other].to == to && ways_[other].door == way.door && ways_[other].opens == way.opens) return other;

    const auto number = static_cast<int>(ways_.size());
    ways_.push_back(way);
    places_[from].ways.push_back(number);
    waysInto_[to].push_back(number);
    return number;
}

void LockGraph::addKey(int place, std::string_view lock, bool isConsumed) {
    places_[place].keys.push_back(static_cast<int>(keys_.size()));
    keys_.push_back({place, numberOf(lock)});
    if (isConsumed) locks_[keys_.back().lock].isConsumed = true;
}

LockGraph::Progress LockGraph::noProgress() const {
    return {std::vector<uint8_t>(keys_.size()), std::vector<uint8_t>(doors_.size()), std::vector<int>(locks_.size()),
            std::vector<uint8_t>(locks_.size())};
}

int LockGraph::missingFor(int door, const Progress& progress) const {
    for (const auto& [lock, count] : doors_[door].needs)
        if (std::max<int>(progress.held[lock], progress.granted[lock]) < count) return lock;
    return kNone;
}

bool LockGraph::takesScarceKeys(int door) const {
    return std::ranges::any_of(doors_[door].needs, [&](Need need) { return locks_[need.lock].isScarce(); });
}

void LockGraph::take(int key, Progress& progress) const {
    progress.taken[key] = 1;
    ++progress.held[keys_[key].lock];
}

void LockGraph::open(int door, Progress& progress) const {
    progress.opened[door] = 1;
    for (const auto& [lock, count] : doors_[door].needs)
        if (locks_[lock].isScarce()) progress.held[lock] -= count;
}

LockGraph::Reach LockGraph::reach(int from, Progress progress, Limits limits) const {
    return Spreader(*this, std::move(progress), limits).from(from);
}

LockGraph::Reach LockGraph::reach(int from, const Keys& carried, std::string_view withheld) const {
    Progress progress = noProgress();
    for (const std::string_view key : carried)
        if (lockNumbers_.contains(key)) progress.granted[lockNumbers_.at(key)] = 1;
    return reach(from, std::move(progress),
                 {.withheldLock = lockNumbers_.contains(withheld) ? lockNumbers_.at(withheld) : kNone});
}

bool LockGraph::hasExit(const Reach& reach) const {
    return std::ranges::any_of(reach.places, [&](int place) { return places_[place].isExit; });
}

int LockGraph::wayNeverOpened(int start) const {
    const Reach all = reach(start);
    const auto anyWay = [](const Way&) { return true; };
    const std::vector<uint8_t> leadsToStart = flood(start, true, anyWay);
    const bool hasNoReturn = std::ranges::any_of(all.places, [&](int place) { return leadsToStart[place] == 0; });
    const auto isOpenedBy = [&](const Way& way) {
        if (!way.opens || !all.has(way.from)) return false;
        if (!hasNoReturn) return all.progress.opened[way.door] != 0;
        const std::vector<uint8_t> leadsThere = flood(way.from, true, anyWay);
        Progress progress = noProgress();
        for (size_t key = 0; key < keys_.size(); ++key) progress.taken[key] = leadsThere[keys_[key].place] ^ 1;
        return reach(start, std::move(progress), {}).progress.opened[way.door] != 0;
    };

    std::vector<uint8_t> isOpened(doors_.size());
    for (const Way& way : ways_)
        if (way.door != kNone && isOpened[way.door] == 0 && isOpenedBy(way)) isOpened[way.door] = 1;
    const auto found = std::ranges::find_if(ways_, [&](const Way& way) {
        return way.door != kNone && way.opens && all.has(way.from) && isOpened[way.door] == 0;
    });
    return found == ways_.end() ? kNone : static_cast<int>(found - ways_.begin());
}

}  // namespace oddfloor
