#include "core/nav/soft_locks.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <unordered_set>
#include <utility>

#include "core/nav/key_balance.h"
#include "core/nav/play_state.h"
#include "core/nav/stuck_way.h"

namespace oddfloor {
namespace {

using Way = LockGraph::Way;

/// Of a way that leads one way only. With none, the player can come back for nothing, or can no longer go wrong. A
/// costly one has a way back that takes keys, and enough keys for it.
enum class Risk : uint8_t { None, Costly, Fatal };

// Only two things can lose the game: passing a way that leads one way only, and spending a scarce key. While such a way
// may matter, the search tries a player who picks up no more than they want to. Once none does, a key that is left can
// be fetched later, so the player takes all, and only the order of spending is left to try.
class SoftLockSearch {
public:
    explicit SoftLockSearch(const LockGraph& graph)
        : graph_(graph), sectionOf_(graph.places().size(), LockGraph::kNone) {
        for (const Way& way : graph.ways()) {
            const auto leadsBack = [&](int other) {
                const Way& back = graph.ways()[other];
                return back.to == way.from && (back.door == way.door || back.door == LockGraph::kNone);
            };
            if (std::ranges::none_of(graph.places()[way.to].ways, leadsBack)) oneWays_.push_back(&way);
        }
        std::set<std::pair<int, int>> prices;
        for (const LockGraph::Door& door : graph.doors())
            for (const auto& [lock, count] : door.needs)
                if (graph.locks()[lock].isScarce()) prices.emplace(lock, count);
        hasOnePrice_ = prices.size() == 1 && prices.begin()->second == 1;
    }

    /// Stops at the first that it finds, or when its work is done.
    void seekLostState(const PlayState& state) {
        if (!isWorthSeeing(state, seenCarefree_)) return;
        const auto [risk, riskiest] = riskAhead(state);
        if (risk != Risk::Fatal) seekBySpending(state, std::vector<uint8_t>(graph_.doors().size()));
        if (risk == Risk::None || (risk == Risk::Costly && !lost_)) return;

        // That search took keys from behind one-way doors without paying for the way back, so it only says where to
        // look.
        const std::optional<PlayState> suspect = std::exchange(lost_, {});
        if (suspect) seenThorough_.clear();
        const auto isSuspect = [&](const Way* way) {
            return way->door != LockGraph::kNone && suspect->progress.opened[way->door] != 0;
        };
        seekCarefree(state, suspect ? waysBeginningWith(isSuspect) : nearestFirst(riskiest->from));
    }

    const std::optional<PlayState>& lost() const { return lost_; }
    int64_t work() const { return work_; }
    bool hasGivenUp() const { return work_ > kMostProofWork; }

private:
    void charge(int times = 1) { work_ += times * (std::ssize(graph_.places()) + std::ssize(graph_.ways())); }

    LockGraph::Reach reach(int from, const LockGraph::Progress& progress, LockGraph::Limits limits) {
        charge();
        return graph_.reach(from, progress, limits);
    }

    /// A section is places that lead to each other if no door is locked. A player who leaves one never comes back.
    int sectionOf(int place) {
        if (sectionOf_[place] != LockGraph::kNone) return sectionOf_[place];
        charge(2);
        const auto anyWay = [](const Way&) { return true; };
        const std::vector<uint8_t> ahead = graph_.flood(place, false, anyWay);
        const std::vector<uint8_t> behind = graph_.flood(place, true, anyWay);
        for (size_t other = 0; other < ahead.size(); ++other)
            if (ahead[other] != 0 && behind[other] != 0) sectionOf_[other] = place;
        return place;
    }

    /// Exits, and all that lies outside the section.
    std::vector<uint8_t> goalsFrom(int place) {
        const int section = sectionOf(place);
        std::vector<uint8_t> goals(sectionOf_.size());
        for (size_t other = 0; other < goals.size(); ++other)
            goals[other] = graph_.places()[other].isExit || sectionOf_[other] != section ? 1 : 0;
        return goals;
    }

    static bool hasGoal(const LockGraph::Reach& reach, const std::vector<uint8_t>& goals) {
        return std::ranges::any_of(reach.places, [&](int place) { return goals[place] != 0; });
    }

    /// Of what was done in earlier sections, only the keys in hand still matter.
    std::string fingerprintOf(PlayState state) {
        const int section = sectionOf(state.place);
        for (size_t key = 0; key < graph_.keys().size(); ++key)
            if (sectionOf_[graph_.keys()[key].place] != section) state.progress.taken[key] = 0;
        std::vector<uint8_t> opened(graph_.doors().size());
        for (const Way& way : graph_.ways())
            if (way.door != LockGraph::kNone && sectionOf_[way.from] == section)
                opened[way.door] = state.progress.opened[way.door];
        state.progress.opened = std::move(opened);
        std::string text = state.fingerprint();
        for (const int count : state.progress.held) text += std::to_string(count) + ',';
        return text;
    }

    bool isWorthSeeing(const PlayState& state, std::unordered_set<std::string>& seen) {
        if (lost_ || hasGivenUp()) return false;
        charge();
        if (!seen.insert(fingerprintOf(state)).second) return false;
        charge();
        if (state.isLost()) lost_ = state;
        return !lost_;
    }

    /// Of a player who has come from `origin` and passed the way with that much. From there they can come the same way
    /// again.
    Risk riskOf(const Way& way, int origin, LockGraph::Progress progress) {
        if (way.door != LockGraph::kNone) progress.opened[way.door] = 1;
        for (size_t lock = 0; lock < progress.held.size(); ++lock)
            if (graph_.locks()[lock].isScarce()) progress.held[lock] = 0;
        const LockGraph::Reach onward = reach(way.to, progress, {.spends = false});
        if (onward.has(way.from) || onward.has(origin)) return Risk::None;
        std::vector<uint8_t> goals = goalsFrom(way.to);
        if (hasGoal(onward, goals)) return Risk::None;

        // Wherever a player is stuck for good, all there was untouched when they first came in.
        goals[way.from] = goals[origin] = 1;
        charge(4);
        if (!keysCannotRunOut(graph_, onward, goals) || !hasGoal(reach(way.to, progress, {}), goals))
            return Risk::Fatal;
        return sectionOf(way.from) == sectionOf(way.to) ? Risk::Costly : Risk::None;
    }

    static bool passes(const LockGraph::Reach& reach, const Way& way) {
        return reach.has(way.from) && (way.door == LockGraph::kNone || reach.progress.opened[way.door] != 0);
    }

    /// The worst of the one-way ways that the player may still come to, and one that has it.
    std::pair<Risk, const Way*> riskAhead(const PlayState& state) {
        const LockGraph::Reach ahead = reach(state.place, state.progress, {});
        std::vector<std::pair<const Way*, LockGraph::Progress>> doubtful;
        for (const Way* way : oneWays_)
            if (passes(ahead, *way) && riskOf(*way, state.place, state.progress) != Risk::None)
                doubtful.emplace_back(way, state.progress);
        if (doubtful.empty()) return {Risk::None, nullptr};

        // Whoever passes such a way has done whatever it cannot be passed without.
        const auto credit = [&](LockGraph::Limits without, auto flags, int number) {
            const LockGraph::Reach hindered = reach(state.place, state.progress, without);
            for (auto& [way, certain] : doubtful)
                if (!passes(hindered, *way)) (certain.*flags)[number] = 1;
        };
        for (int lock = 0; lock < std::ssize(graph_.locks()); ++lock)
            if (!graph_.locks()[lock].isScarce() && state.progress.held[lock] == 0 && ahead.progress.held[lock] > 0)
                credit({.withheldLock = lock}, &LockGraph::Progress::granted, lock);
        for (int door = 0; door < std::ssize(graph_.doors()); ++door)
            if (state.progress.opened[door] != ahead.progress.opened[door])
                credit({.shutDoor = door}, &LockGraph::Progress::opened, door);

        std::pair<Risk, const Way*> worst{Risk::None, nullptr};
        for (const auto& [way, certain] : doubtful)
            if (const Risk risk = riskOf(*way, state.place, certain); risk > worst.first) worst = {risk, way};
        return worst;
    }

    /// All ways, by how soon they lead to that place.
    std::vector<const Way*> nearestFirst(int place) const {
        std::vector<const Way*> ways;
        std::vector<uint8_t> isListed(graph_.ways().size());
        const auto list = [&](const Way& way) {
            if (std::exchange(isListed[&way - graph_.ways().data()], 1) == 0) ways.push_back(&way);
            return true;
        };
        graph_.flood(place, true, list);
        std::ranges::for_each(graph_.ways(), list);
        return ways;
    }

    template <class IsFirst>
    std::vector<const Way*> waysBeginningWith(IsFirst isFirst) const {
        std::vector<const Way*> ways(graph_.ways().size());
        std::iota(ways.begin(), ways.end(), graph_.ways().data());
        std::ranges::stable_partition(ways, isFirst);
        return ways;
    }

    /// Tries each next step of a player who picks up no more than they want to.
    void seekCarefree(const PlayState& state, const std::vector<const Way*>& order) {
        const auto canWalk = [&](const Way& way) { return state.canWalk(way); };
        std::vector<uint8_t> zone = graph_.flood(state.place, false, canWalk);
        std::ranges::transform(zone, graph_.flood(state.place, true, canWalk), zone.begin(), std::bit_and{});
        const int first = static_cast<int>(std::ranges::find(zone, 1) - zone.begin());

        bool canLeave = false;
        for (const Way* way : order) {
            if (zone[way->from] == 0 || zone[way->to] != 0 || !canWalk(*way)) continue;
            canLeave = true;
            seekLostState({&graph_, way->to, state.progress});
        }
        for (const Way* way : order)
            if (zone[way->from] != 0 && way->opens && !canWalk(*way))
                tryOpening({&graph_, first, state.progress}, *way, zone);
        // A key that opens nothing here is worth having only to carry it on.
        for (int lock = 0; canLeave && lock < std::ssize(graph_.locks()); ++lock)
            if (PlayState next{&graph_, first, state.progress}; takeOne(lock, zone, next.progress)) seekLostState(next);
    }

    /// `spurned` says for each door whether the player is never to open it.
    void seekBySpending(const PlayState& state, std::vector<uint8_t> spurned) {
        const std::vector<uint8_t> goals = goalsFrom(state.place);
        const LockGraph::Reach free = reach(state.place, state.progress, {.spends = false});
        if (hasGoal(free, goals)) return;
        const PlayState rich{&graph_, state.place, free.progress};
        if (!isWorthSeeing(rich, seenThorough_)) return;
        charge(4);
        if (keysCannotRunOut(graph_, free, goals, spurned)) return;

        for (const Way* way : circuitsFirst(state.place)) {
            if (lost_ || hasGivenUp() || !free.has(way->from) || !rich.isChoice(*way) || !rich.canOpen(*way) ||
                spurned[way->door] != 0)
                continue;
            PlayState next = rich;
            graph_.open(way->door, next.progress);
            seekBySpending(next, spurned);
            if (!hasOnePrice_) continue;
            // Whoever gets stuck with this door open can open it first, or is stuck sooner. So the rest leave it shut.
            spurned[way->door] = 1;
            charge(4);
            if (keysCannotRunOut(graph_, free, goals, spurned)) return;
        }
    }

    /// All ways, beginning with those that lie on circuits or lead to them. Once their doors are settled, the rest is a
    /// tree, for which keysCannotRunOut is exact.
    const std::vector<const Way*>& circuitsFirst(int root) {
        std::vector<const Way*>& ways = circuitOrders_[root];
        if (!ways.empty()) return ways;
        charge(8);
        std::vector<std::set<int>> neighbours(graph_.places().size());
        for (const Way& way : graph_.ways()) {
            neighbours[way.from].insert(way.to);
            neighbours[way.to].insert(way.from);
        }
        for (int first = 0; first < std::ssize(neighbours); ++first) {
            for (int leaf = first; leaf != root && neighbours[leaf].size() == 1;) {
                const int next = neighbours[leaf].extract(neighbours[leaf].begin()).value();
                neighbours[next].erase(std::exchange(leaf, next));
            }
        }
        return ways = waysBeginningWith([&](const Way* way) { return neighbours[way->from].contains(way->to); });
    }

    /// Keys of one lock in one zone are alike, as a zone never splits.
    bool takeOne(int lock, const std::vector<uint8_t>& zone, LockGraph::Progress& progress) const {
        for (int number = 0; const LockGraph::Key& key : graph_.keys()) {
            if (key.lock == lock && zone[key.place] != 0 && progress.taken[number] == 0) {
                graph_.take(number, progress);
                return true;
            }
            ++number;
        }
        return false;
    }

    void tryOpening(PlayState state, const Way& way, const std::vector<uint8_t>& zone) {
        while (!state.canOpen(way))
            if (!takeOne(graph_.missingFor(way.door, state.progress), zone, state.progress)) return;
        if (state.isChoice(way)) graph_.open(way.door, state.progress);
        seekLostState(state);
    }

    const LockGraph& graph_;
    std::vector<const Way*> oneWays_;
    /// Each door that takes scarce keys takes just one, and of the same lock.
    bool hasOnePrice_;
    std::vector<int> sectionOf_;
    std::map<int, std::vector<const Way*>> circuitOrders_;
    std::unordered_set<std::string> seenCarefree_;
    std::unordered_set<std::string> seenThorough_;
    std::optional<PlayState> lost_;
    int64_t work_ = 0;
};

std::string_view lockLackingIn(const PlayState& state) {
    for (size_t lock = 0; lock < state.graph->locks().size() && state.isLost(); ++lock) {
        PlayState richer = state;
        richer.progress.held[lock] = static_cast<int>(state.graph->keys().size());
        if (!richer.isLost()) return state.graph->locks()[lock].name;
    }
    return {};
}

}  // namespace

Verdict findSoftLock(const LockGraph& graph, int start) {
    const PlayState first{&graph, start, graph.noProgress()};
    SoftLockSearch search(graph);
    search.seekLostState(first);
    if (search.lost()) {
        std::vector<Deed> deeds = wayToGetStuck(first, *search.lost());
        PlayState last = first;
        for (const Deed deed : deeds) last.apply(deed);
        return {Verdict::Kind::Stuck, std::move(deeds), search.work(), lockLackingIn(last)};
    }
    return {search.hasGivenUp() ? Verdict::Kind::TooManyStates : Verdict::Kind::Sound, {}, search.work()};
}

}  // namespace oddfloor
