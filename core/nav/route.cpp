#include "core/nav/route.h"

#include "core/nav/regions.h"

namespace oddfloor {

namespace {

/// The shortest of the ways to each exit; empty if there is none.
template <class WayTo>
std::vector<Location> toNearestExit(const Level& level, WayTo wayTo) {
    std::vector<Location> best;
    for (const auto& marker : everyOf(level, &Storey::markers)) {
        if (marker->kind != MarkerKind::Exit) continue;
        if (std::vector<Location> way = wayTo(marker.location());
            best.empty() || (!way.empty() && way.size() < best.size()))
            best = std::move(way);
    }
    return best;
}

/// Plays a level. Where there is no soft-lock no choice is fatal, so it takes whatever is nearest of what it needs.
class RoutePlayer {
public:
    RoutePlayer(const LevelMap& map, const Regions& regions, Location start, Location exit)
        : regions_(regions), puzzle_(regions.puzzle()), distances_(map), route_{start}, exit_(exit) {
        const LockGraph& graph = puzzle_.graph;
        const auto isSpare = [&](LockGraph::Limits without) {
            return graph.reach(regions.at(start), graph.noProgress(), without).has(regions.at(exit));
        };
        std::map<int, bool> spareLocks;
        for (size_t key = 0; const auto& marker : puzzle_.keys) {
            const int lock = graph.keys()[key++].lock;
            if (!spareLocks.contains(lock)) spareLocks[lock] = isSpare({.withheldLock = lock});
            errands_.push_back({marker.location(), spareLocks[lock], marker.item, lock});
        }
        for (size_t way = 0; const Move* move : puzzle_.moves)
            if (const int door = graph.ways()[way++].door; door != LockGraph::kNone && isConsumedAt(door))
                errands_.push_back({move->to, isSpare({.shutDoor = door}), nullptr, 0, move->door});
    }

    std::vector<Location> play() && {
        while (route_.back() != exit_) {
            distances_.restart({route_.back()}, {.keyring = &keyring_, .goal = exit_});
            if (distances_.to(exit_) != Distances::kUnreached)
                walkTo(exit_);
            else if (!runAnErrand())
                return {};
        }
        return std::move(route_);
    }

private:
    /// A key to fetch, or else a door to spend keys on.
    struct Errand {
        Location goal;
        bool isSpare;
        const Marker* key;
        int lock;
        Approach door{};
    };

    bool isConsumedAt(int door) const {
        return std::ranges::any_of(puzzle_.graph.doors()[door].needs,
                                   [&](LockGraph::Need need) { return puzzle_.graph.locks()[need.lock].isConsumed; });
    }

    /// The most keys of that lock that a door which is still locked takes.
    int mostNeeded(int lock) const {
        int most = 0;
        for (size_t way = 0; const Move* move : puzzle_.moves)
            if (const int door = puzzle_.graph.ways()[way++].door;
                door != LockGraph::kNone && !keyring_.hasUnlocked(*move->door.latch))
                for (const LockGraph::Need need : puzzle_.graph.doors()[door].needs)
                    if (need.lock == lock) most = std::max(most, need.count);
        return most;
    }

    /// How far it is; INT_MAX if it cannot be done, or would be of no use.
    int stepsFor(const Errand& errand) const {
        if (errand.key) {
            const int steps = distances_.to(errand.goal);
            const int held = keyring_.countOf(lockOpenedBy(*errand.key));
            const bool isOfUse = held == 0 || isConsumed(*errand.key) || held < mostNeeded(errand.lock);
            return isOfUse && steps != Distances::kUnreached ? steps : INT_MAX;
        }
        if (!keyring_.usesKeysUp(*errand.door.latch) || !keyring_.passes(errand.door) ||
            distances_.to(errand.goal) != Distances::kUnreached)
            return INT_MAX;
        int nearest = INT_MAX;
        for (const Regions::Passage& passage : regions_.passages())
            if (const int steps = passage.move.to == errand.goal ? distances_.to(passage.start) : Distances::kUnreached;
                steps != Distances::kUnreached)
                nearest = std::min(nearest, steps);
        return nearest;
    }

    bool runAnErrand() {
        const auto next = std::ranges::min_element(errands_, {}, [&](const Errand& errand) {
            const int steps = stepsFor(errand);
            return std::tuple{steps == INT_MAX, errand.isSpare, steps};
        });
        if (next == errands_.end() || stepsFor(*next) == INT_MAX) return false;

        if (!next->key) {
            keyring_.unlock(*next->door.latch);
            distances_.restart({route_.back()}, {.keyring = &keyring_, .goal = next->goal});
        }
        walkTo(next->goal);
        if (next->key) keyring_.take(*next->key);
        errands_.erase(next);
        return true;
    }

    void walkTo(Location goal) {
        const std::vector<Location> leg = distances_.wayTo(goal);
        // A shortcut on the way is open from then on.
        for (const Regions::Passage& passage : regions_.passages()) {
            if (!passage.move.door.latch || !passage.move.door.latch->isShortcut()) continue;
            const std::array step{passage.start, passage.move.to};
            if (!std::ranges::search(leg, step).empty()) keyring_.unlock(*passage.move.door.latch);
        }
        route_.insert(route_.end(), leg.begin() + 1, leg.end());
    }

    const Regions& regions_;
    Regions::Puzzle puzzle_;
    Distances distances_;
    Keyring keyring_;
    std::vector<Errand> errands_;
    std::vector<Location> route_;
    Location exit_;
};

}  // namespace

std::vector<Location> shortestRoute(const LevelMap& map, const Seam* avoided) {
    const auto start = locationOf(map.level(), MarkerKind::Start);
    if (!start) return {};
    const Level& level = map.level();
    const bool hasOneExit = countOf(level, &Storey::markers, MarkerKind::Exit, &Marker::kind) == 1;
    const Distances distances(
        map, {*start}, {.avoided = avoided, .goal = hasOneExit ? locationOf(level, MarkerKind::Exit) : std::nullopt});
    return toNearestExit(map.level(), [&](Location exit) { return distances.wayTo(exit); });
}

std::vector<Location> routeByKeys(const LevelMap& map, const Regions& regions) {
    const auto start = locationOf(map.level(), MarkerKind::Start);
    if (!start) return {};
    return toNearestExit(map.level(), [&](Location exit) { return RoutePlayer(map, regions, *start, exit).play(); });
}

const Trigger* triggerBetween(const LevelMap& map, Location from, Location to) {
    const TileMap& storey = map[from.storey];
    if (storey[from.spot.tile].gates.empty()) return nullptr;
    for (const Dir dir : kDirs)
        if (const Trigger* trigger = storey.triggerAt(from.spot, dir);
            trigger && trigger->landingFrom(from.spot.tile) == to)
            return trigger;
    return nullptr;
}

int stepsBetween(const LevelMap& map, Location from, Location to) {
    if (const Trigger* trigger = triggerBetween(map, from, to)) return stepsThrough(*trigger);
    return from.storey != to.storey && from.spot == to.spot ? stepsOfRide(map.level(), from.storey, to.storey) : 1;
}

bool passesThrough(const LevelMap& map, const std::vector<Location>& way, const Seam& seam) {
    return way.end() != std::ranges::adjacent_find(way, [&](Location from, Location to) {
               const Trigger* trigger = triggerBetween(map, from, to);
               return trigger && trigger->seam == &seam;
           });
}

}  // namespace oddfloor
