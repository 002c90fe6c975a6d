#include "core/generate/methods/flow/play_checks.h"

#include <algorithm>
#include <fmt/format.h>

#include "core/base/text.h"
#include "core/generate/methods/flow/graph_puzzle.h"
#include "core/validate/soft_lock_problem.h"

namespace oddfloor {
namespace {

struct LockTally {
    int supply = 0;
    /// By all doors, and by the one that takes most.
    int demand = 0;
    int dearest = 0;
    size_t dearestLink = 0;
    const GraphNode* holder = nullptr;
    bool hasSwitch = false;
};

std::map<std::string, LockTally> tallyLocks(const FlowGraph& graph) {
    std::map<std::string, LockTally> tallies;
    for (const GraphNode& node : graph.nodes) {
        for (const auto* locks : {&node.keys, &node.switches}) {
            for (const std::string& lock : *locks) {
                LockTally& tally = tallies[lock];
                ++tally.supply;
                tally.holder = &node;
                tally.hasSwitch = tally.hasSwitch || locks == &node.switches;
            }
        }
    }
    for (size_t index = 0; const GraphLink& link : graph.links) {
        for (const std::string& lock : link.locks) {
            LockTally& tally = tallies[lock];
            ++tally.demand;
            if (const auto count = static_cast<int>(std::ranges::count(link.locks, lock)); count > tally.dearest)
                std::tie(tally.dearest, tally.dearestLink) = std::pair{count, index};
        }
        ++index;
    }
    return tallies;
}

Problem keyOutOfReach(const LevelRules& rules, const FlowGraph& graph, const GraphPuzzle& puzzle,
                      const LockGraph::Reach& reach, int way) {
    const GraphLink& link = graph.links[puzzle.links[way]];
    const int door = puzzle.graph.ways()[way].door;
    const int missing = puzzle.graph.missingFor(door, reach.progress);
    const int lock = missing == LockGraph::kNone ? puzzle.graph.doors()[door].needs.front().lock : missing;
    const std::string_view name = puzzle.graph.locks()[lock].name;
    const auto& keys = puzzle.graph.keys();
    const auto key = std::ranges::min_element(keys, {}, [&](LockGraph::Key one) {
        return std::pair{one.lock != lock, reach.has(one.place)};
    });
    const bool exists = key != keys.end() && key->lock == lock;
    const std::string& holder = exists ? graph.nodes[key->place].id : link.from;
    return error(
        "key_behind_lock", {pathOfNode(rules, holder)},
        fmt::format("The {} {} in node {} cannot be {} before its lock, between {} and {}.", name,
                    exists && puzzle.areSwitches[key - keys.begin()] ? "switch" : "key", holder,
                    exists && puzzle.areSwitches[key - keys.begin()] ? "thrown" : "fetched", link.from, link.to),
        "Move it to the near side of the lock.");
}

Problem softLockOf(const Verdict& verdict, const LevelRules& rules, const FlowGraph& graph, const GraphPuzzle& puzzle) {
    const auto& ways = puzzle.graph.ways();
    const auto wordsForWay = [&](int number, bool isOpened) {
        const Latch& latch = puzzle.latches[puzzle.links[number]];
        return !isOpened && !latch.oneWay
                   ? std::string()
                   : fmt::format("the door from {} to {} ({})", graph.nodes[ways[number].from].id,
                                 graph.nodes[ways[number].to].id, toText(latch));
    };
    const auto wordsForKey = [&](int number) {
        const LockGraph::Key key = puzzle.graph.keys()[number];
        return wordsForTaking(puzzle.graph.locks()[key.lock].name, puzzle.areSwitches[number],
                              graph.nodes[key.place].id);
    };
    const bool endsAtLink = !verdict.deeds.empty() && verdict.deeds.back().kind != Deed::Kind::Take;
    Problem problem = problemOf(
        verdict,
        {endsAtLink ? pathOfLink(rules, puzzle.links[verdict.deeds.back().number]) : levelPath(rules.name) / "graph"},
        {wordsForWay, wordsForKey});
    if (!endsAtLink) return problem;
    problem.way = {{graph.nodes[puzzle.start].id}};
    for (const Deed& deed : verdict.deeds)
        if (deed.kind == Deed::Kind::Walk || &deed == &verdict.deeds.back())
            problem.way.push_back({graph.nodes[ways[deed.number].to].id});
    return problem;
}

}  // namespace

JsonPath pathOfNode(const LevelRules& rules, const std::string& id) {
    return rules.mission.isOn() && rules.graph.indexOf(id) < 0 ? below(levelPath(rules.name), "mission.rooms")
                                                               : nodePath(rules.name, id);
}

JsonPath pathOfLink(const LevelRules& rules, size_t index) {
    return index < rules.graph.links.size() ? linkPath(rules.name, index)
                                            : below(levelPath(rules.name), "mission.rooms");
}

Problems checkKeys(const LevelRules& rules) {
    const std::map<std::string, LockTally> tallies = tallyLocks(rules.graph);
    std::vector<std::string> held;
    for (const auto& [lock, tally] : tallies)
        if (tally.supply > 0) held.push_back(lock);

    Problems problems;
    for (const auto& [lock, tally] : tallies) {
        const bool isConsumed = rules.consumedKeys.contains(lock);
        if (isConsumed && tally.hasSwitch)
            problems.push_back(error("switch_used_up", {levelPath(rules.name) / "keys" / lock},
                                     fmt::format("The {} keys are used up, so no switch can have that name.", lock),
                                     "Give the switch and its locks another name."));
        if (tally.demand == 0) {
            problems.push_back(warning("key_without_lock", {nodePath(rules.name, tally.holder->id)},
                                       fmt::format("The {} {} in node {} opens no lock.", lock,
                                                   tally.hasSwitch ? "switch" : "key", tally.holder->id),
                                       "Lock a link with it, or take it away."));
            continue;
        }
        if (tally.supply == 0 && rules.mission.isOn()) continue;

        const GraphLink& link = rules.graph.links[tally.dearestLink];
        const Place place{linkPath(rules.name, tally.dearestLink)};
        if (tally.supply == 0)
            problems.push_back(
                error("lock_without_key", place,
                      fmt::format("No node has the key to the {} lock between {} and {}.", lock, link.from, link.to),
                      didYouMean(lock, held) + "Give a node that key, or a switch."));
        else if (tally.supply < tally.dearest)
            problems.push_back(error("too_few_keys", place,
                                     fmt::format("The door between {} and {} needs {} of {}, and the nodes have {}.",
                                                 link.from, link.to, tally.dearest, lock, tally.supply),
                                     "Give a node another."));
        else if (isConsumed && tally.supply < tally.demand)
            problems.push_back(
                warning("too_few_keys", place,
                        fmt::format("The doors use up {}, and the nodes have {}, so no player opens them all.",
                                    counted(tally.demand, lock + " key"), tally.supply),
                        "Give a node another, unless the player is to choose."));
    }
    return problems;
}

Problems checkPlay(const Project& project, const LevelRules& rules, const FlowGraph& graph) {
    const GraphPuzzle puzzle(project, rules, graph);
    const LockGraph::Reach reach = puzzle.graph.reach(puzzle.start);
    if (const int way = puzzle.graph.wayNeverOpened(puzzle.start); way != LockGraph::kNone)
        return {keyOutOfReach(rules, graph, puzzle, reach, way)};
    if (const auto apart = std::ranges::find(reach.isReached, 0); apart != reach.isReached.end()) {
        const std::string& id = graph.nodes[apart - reach.isReached.begin()].id;
        return {error("node_cut_off", {pathOfNode(rules, id)},
                      fmt::format("Every way from {} to node {} has a door that opens only from the other side.",
                                  graph.nodes[puzzle.start].id, id),
                      "Turn one of them round, or add a link.")};
    }
    const Verdict verdict = findSoftLock(puzzle.graph, puzzle.start);
    if (verdict.kind == Verdict::Kind::Sound) return {};
    return {softLockOf(verdict, rules, graph, puzzle)};
}

}  // namespace oddfloor
