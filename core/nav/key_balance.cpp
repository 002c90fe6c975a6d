#include "core/nav/key_balance.h"

#include <algorithm>
#include <utility>

#include "core/base/disjoint_sets.h"

namespace oddfloor {
namespace {

/// Zones are places with nothing between them. Each hangs from the last zone that every way to it passes, so whatever a
/// player has opened is a part of this tree that holds its root.
struct ZoneTree {
    /// By place; kNone where no way leads but through a goal. Zones are numbered breadth first, from the root.
    std::vector<int> zoneOf;
    std::vector<int> parents;
    std::vector<uint8_t> isGoal;

    /// For a zone that can also be entered from `other`. Returns whether that moves it.
    bool rehang(int zone, int other) {
        int shared = parents[zone];
        while (shared != other) {
            int& deeper = shared > other ? shared : other;
            deeper = parents[deeper];
        }
        return std::exchange(parents[zone], shared) != shared;
    }
};

DisjointSets freelyJoined(const LockGraph& graph, const LockGraph::Reach& reach) {
    const auto isFree = [&](const LockGraph::Way& way) {
        return way.door == LockGraph::kNone || reach.progress.opened[way.door] != 0;
    };
    DisjointSets sets(graph.places().size());
    for (const int place : reach.places) sets.join(place, reach.places.front());
    for (const LockGraph::Way& way : graph.ways()) {
        const auto leadsBack = [&](int other) {
            return graph.ways()[other].to == way.from && isFree(graph.ways()[other]);
        };
        if (way.from < way.to && isFree(way) && std::ranges::any_of(graph.places()[way.to].ways, leadsBack))
            sets.join(way.from, way.to);
    }
    return sets;
}

bool isSpurned(const LockGraph::Way& way, std::span<const uint8_t> staysShut) {
    return !staysShut.empty() && way.door != LockGraph::kNone && staysShut[way.door] != 0;
}

ZoneTree zoneTreeOf(const LockGraph& graph, const LockGraph::Reach& reach, std::span<const uint8_t> isGoal,
                    std::span<const uint8_t> staysShut) {
    const size_t count = graph.places().size();
    DisjointSets sets = freelyJoined(graph, reach);
    std::vector<std::vector<int>> neighbours(count);
    std::vector<uint8_t> holdsGoal(count);
    for (int place = 0; place < std::ssize(isGoal); ++place) holdsGoal[sets.leaderOf(place)] |= isGoal[place];
    for (const LockGraph::Way& way : graph.ways())
        if (const int from = sets.leaderOf(way.from);
            holdsGoal[from] == 0 && !isSpurned(way, staysShut) && (way.opens || reach.progress.opened[way.door] != 0))
            neighbours[from].push_back(sets.leaderOf(way.to));

    std::vector<int> leaders{sets.leaderOf(reach.places.front())};
    ZoneTree tree{std::vector(count, LockGraph::kNone), {0}, {0}};
    tree.zoneOf[leaders.front()] = 0;
    for (int zone = 0; zone < std::ssize(leaders); ++zone) {
        for (const int next : neighbours[leaders[zone]]) {
            if (tree.zoneOf[next] != LockGraph::kNone) continue;
            tree.zoneOf[next] = static_cast<int>(leaders.size());
            leaders.push_back(next);
            tree.parents.push_back(zone);
            tree.isGoal.push_back(holdsGoal[next]);
        }
    }
    for (bool hasMoved = true; std::exchange(hasMoved, false);)
        for (int zone = 0; zone < std::ssize(leaders); ++zone)
            for (const int next : neighbours[leaders[zone]])
                hasMoved = tree.rehang(tree.zoneOf[next], zone) || hasMoved;
    for (int place = 0; place < std::ssize(isGoal); ++place) tree.zoneOf[place] = tree.zoneOf[sets.leaderOf(place)];
    return tree;
}

/// The most that a player can fall below the keys of that lock which they hold now, the last door being unpaid.
int worstShortfall(const LockGraph& graph, const LockGraph::Progress& progress, const ZoneTree& tree, int lock,
                   std::span<const uint8_t> staysShut) {
    struct Account {
        /// Its keys less its doors, and less what can be lost in the zones that hang from it.
        int balance = 0;
        int dearestDoor = 0;
        /// What more is lost if the player stops at a door of one of those zones.
        int stopping = 0;
    };
    std::vector<Account> accounts(tree.parents.size());
    for (size_t number = 0; const LockGraph::Key& key : graph.keys())
        if (progress.taken[number++] == 0 && key.lock == lock && tree.zoneOf[key.place] != LockGraph::kNone)
            ++accounts[tree.zoneOf[key.place]].balance;

    std::vector<uint8_t> isCharged = progress.opened;
    for (const LockGraph::Way& way : graph.ways()) {
        if (isSpurned(way, staysShut)) {
            accounts[0].stopping = -1;
            continue;
        }
        const int from = tree.zoneOf[way.from];
        const int to = tree.zoneOf[way.to];
        if (way.door == LockGraph::kNone || !way.opens || from == LockGraph::kNone || tree.isGoal[from] != 0 ||
            std::exchange(isCharged[way.door], 1) != 0)
            continue;
        Account& account = accounts[tree.isGoal[to] != 0 ? to : std::max(from, to)];
        for (const LockGraph::Need need : graph.doors()[way.door].needs) {
            if (need.lock != lock) continue;
            account.balance -= need.count;
            account.dearestDoor = std::max(account.dearestDoor, need.count);
        }
    }
    for (size_t zone = accounts.size() - 1; zone > 0; --zone) {
        const Account& own = accounts[zone];
        const bool isEntered = tree.isGoal[zone] == 0;
        const int lost = isEntered ? std::min(own.balance, 0) : 0;
        const int stopped = std::min(-own.dearestDoor, isEntered ? own.balance + own.stopping : 0);
        Account& parent = accounts[tree.parents[zone]];
        parent.balance += lost;
        parent.stopping = std::min(parent.stopping, stopped - lost);
    }
    return -(accounts[0].balance + accounts[0].stopping);
}

}  // namespace

bool keysCannotRunOut(const LockGraph& graph, const LockGraph::Reach& reach, std::span<const uint8_t> isGoal,
                      std::span<const uint8_t> staysShut) {
    const ZoneTree tree = zoneTreeOf(graph, reach, isGoal, staysShut);
    for (int lock = 0; lock < std::ssize(graph.locks()); ++lock)
        if (graph.locks()[lock].isScarce() &&
            worstShortfall(graph, reach.progress, tree, lock, staysShut) > reach.progress.held[lock])
            return false;
    return true;
}

}  // namespace oddfloor
