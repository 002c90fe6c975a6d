#include "core/generate/methods/flow/mission_shape.h"

#include <algorithm>
#include <functional>

#include "core/base/disjoint_sets.h"

namespace oddfloor {
namespace {

using Role = GrowingGraph::Role;

// Each change puts a room into a link, hangs one from another, or lays a second way beside a link that has no lock. So
// the graph stays flat, no lock gets a way round, and each one-way door lies on a circuit that leads back.
class MissionShaper {
public:
    MissionShaper(GrowingGraph& graph, MissionCounts wanted, std::vector<OwedKey>& owed, const LevelRules& rules,
                  Random& random)
        : graph_(graph), wanted_(wanted), owed_(owed), rules_(rules), random_(random), reserved_(wanted.roomsNeeded()) {
        for (const GraphNode& node : graph.graph().nodes)
            for (const auto* locks : {&node.keys, &node.switches}) takenLocks_.insert(locks->begin(), locks->end());
        for (const GraphLink& link : graph.graph().links) takenLocks_.insert(link.locks.begin(), link.locks.end());
    }

    MissionCounts shape(const std::string& start, const std::string& end) && {
        constexpr int kRoomsPerMainRoom = 6;
        std::vector<size_t> main = joinParts(start, end);
        const std::vector<CyclePattern> patterns = drawPatterns();
        const int gates = wanted_.locks - static_cast<int>(std::ranges::count(patterns, CyclePattern::LockAndKey));

        reserved_ -= wanted_.locks;
        const int length = std::max(wanted_.locks, std::min(spareRooms() / 2, wanted_.rooms / kRoomsPerMainRoom));
        if (main.empty() && wanted_.locks > 0 && addSidePath(anyRoomWithSpareDoor()))
            main = {graph_.graph().links.size() - 1};
        for (int i = 0; i < length && !main.empty() && spareRooms() > 0; ++i) {
            const auto at = main.begin() + random_.below(static_cast<int>(main.size()));
            main.insert(at + 1, graph_.split(*at));
        }
        // The first link stays open where it can, or its key would have to lie at the start.
        const std::span gated = std::span(main).subspan(std::ssize(main) > gates ? 1 : 0);
        addGates(gated, std::min(gates, static_cast<int>(gated.size())));
        while (made_.sidePaths < wanted_.sidePaths)
            if (!addSidePath(anyRoomWithSpareDoor())) break;
        reserved_ = 2 * static_cast<int>(patterns.size());
        for (const CyclePattern pattern : patterns) addCycle(pattern, end);
        fillUp();
        made_.rooms = graph_.roomCount();
        return made_;
    }

private:
    int spareRooms() const { return wanted_.rooms - graph_.roomCount() - reserved_; }

    template <class Suits>
    std::vector<size_t> linksThat(Suits suits) {
        std::vector<size_t> links;
        for (size_t link = 0; link < graph_.graph().links.size(); ++link)
            if (suits(link)) links.push_back(link);
        return links;
    }

    /// The nodes of each part that drawn links hold together: that of the start first, and that of the end last.
    std::vector<std::vector<std::string>> partsFrom(const std::string& start, const std::string& end) {
        const FlowGraph& graph = graph_.graph();
        DisjointSets sets(graph.nodes.size());
        for (const GraphLink& link : graph.links) sets.join(graph.indexOf(link.from), graph.indexOf(link.to));
        std::vector<std::vector<std::string>> parts;
        std::map<int, size_t> partOf;
        for (int index = 0; const GraphNode& node : graph.nodes) {
            const auto [entry, isNew] = partOf.try_emplace(sets.leaderOf(index++), parts.size());
            (isNew ? parts.emplace_back() : parts[entry->second]).push_back(node.id);
        }
        random_.shuffle(parts);
        std::ranges::stable_sort(parts, {}, [&](const std::vector<std::string>& part) {
            return std::ranges::count(part, start) > 0 ? -1 : std::ranges::count(part, end);
        });
        return parts;
    }

    /// A part is entered where its links begin, and left where they end. Empty if it has no door to spare.
    std::string gateOf(std::vector<std::string> part, std::string GraphLink::*avoided, const std::string& last) {
        std::erase_if(part, [&](const std::string& id) { return !graph_.hasSpareDoor(id); });
        random_.shuffle(part);
        const auto best = std::ranges::min_element(part, {}, [&](const std::string& id) {
            return std::pair{id == last, std::ranges::count(graph_.graph().links, id, avoided) > 0};
        });
        return best == part.end() ? "" : *best;
    }

    /// Returns the links of the main path, in order. A part with no door left to go on by hangs beside it.
    std::vector<size_t> joinParts(const std::string& start, const std::string& end) {
        const std::vector<std::vector<std::string>> parts = partsFrom(start, end);
        std::vector<size_t> main;
        std::vector<const std::vector<std::string>*> aside;
        const std::vector<std::string>* before = parts.data();
        const bool isPathDrawn = std::ranges::count(*before, end) > 0;
        for (const std::vector<std::string>& part : std::span(parts).subspan(1)) {
            const std::string from = gateOf(*before, &GraphLink::from, end);
            const std::string to = gateOf(part, &GraphLink::to, end);
            if (to.empty()) continue;
            const bool goesOn = &part == &parts.back() || graph_.spareDoorsOf(part) > 1;
            if (isPathDrawn || !goesOn || from.empty()) {
                aside.push_back(&part);
                continue;
            }
            main.push_back(graph_.join(from, to, Role::Main));
            before = &part;
        }
        for (const std::vector<std::string>* part : aside) {
            const auto isOwnOrLoose = [&](const std::string& id) {
                return std::ranges::any_of(std::span(&part, &aside.back() + 1),
                                           [&](const auto* one) { return std::ranges::count(*one, id) > 0; });
            };
            if (!main.empty() && spareRooms() > 0) main.insert(main.begin() + 1, graph_.split(main.front()));
            if (const std::string host = anyRoomWithSpareDoor(isOwnOrLoose); !host.empty())
                graph_.join(host, gateOf(*part, &GraphLink::to, end), Role::Side);
        }
        return main;
    }

    /// Empty if there is none. The end is left alone, and so are the ends of side paths, which would else be lost.
    std::string anyRoomWithSpareDoor(const std::function<bool(const std::string&)>& isExcluded = {}) {
        std::vector<const GraphNode*> rooms;
        for (const GraphNode& node : graph_.graph().nodes)
            if (graph_.hasSpareDoor(node.id) && node.kind != kEndKind &&
                (!GrowingGraph::isGrown(node) || graph_.linksOf(node.id) > 1) && (!isExcluded || !isExcluded(node.id)))
                rooms.push_back(&node);
        return rooms.empty() ? "" : random_.pick(rooms)->id;
    }

    /// Those with a lock come first, while there are links that have no way round.
    std::vector<CyclePattern> drawPatterns() {
        auto weights = rules_.mission.weights;
        std::vector<CyclePattern> patterns;
        for (int i = 0; i < wanted_.cycles; ++i) {
            if (std::ranges::count(patterns, CyclePattern::LockAndKey) == wanted_.locks)
                weights.at(static_cast<size_t>(CyclePattern::LockAndKey)) = 0;
            if (std::ranges::max(weights) > 0) patterns.push_back(static_cast<CyclePattern>(random_.weighted(weights)));
        }
        std::ranges::stable_partition(patterns,
                                      [](CyclePattern pattern) { return pattern == CyclePattern::LockAndKey; });
        return patterns;
    }

    std::string nextLock() {
        const std::vector<std::string>& names = rules_.mission.keys;
        const int ordinal = made_.locks++;
        if (!names.empty())
            if (const std::string& name = names[ordinal % names.size()];
                rules_.consumedKeys.contains(name) || takenLocks_.insert(name).second)
                return name;
        for (size_t colour = 0;; ++colour)
            if (std::string name = nameOfLock(colour);
                std::ranges::count(names, name) == 0 && takenLocks_.insert(name).second)
                return name;
    }

    /// One in each stretch of the main path, with a side path before it for its key.
    void addGates(std::span<const size_t> main, int count) {
        const auto length = static_cast<int>(main.size());
        for (int gate = 0; gate < count; ++gate) {
            const Range stretch{gate * length / count, (gate + 1) * length / count - 1};
            const int at = random_.in({(stretch.least + stretch.most + 1) / 2, stretch.most});
            owed_.push_back({main[at], graph_.link(main[at]).locks.emplace_back(nextLock())});
            const std::string host = graph_.link(main[random_.in({stretch.least, at})]).from;
            if (made_.sidePaths < wanted_.sidePaths && graph_.hasSpareDoor(host)) addSidePath(host);
        }
    }

    bool addSidePath(const std::string& host) {
        if (host.empty() || graph_.roomCount() == wanted_.rooms) return false;
        graph_.join(host, graph_.addRoom(), Role::Side);
        reserved_ -= made_.sidePaths++ < wanted_.sidePaths ? 1 : 0;
        return true;
    }

    /// The link that becomes a cycle, with a door to spare at each end that needs one.
    std::optional<size_t> hostFor(CyclePattern pattern, const std::string& end) {
        const bool isLocked = pattern == CyclePattern::LockAndKey;
        const auto lacksFar = [&](size_t link) {
            const std::string& to = graph_.link(link).to;
            return !isLocked &&
                   (!graph_.hasSpareDoor(to) || (graph_.roleOf(link) == Role::Side && graph_.linksOf(to) == 1));
        };
        const auto lacksNear = [&](size_t link) { return !graph_.hasSpareDoor(graph_.link(link).from); };
        std::vector<size_t> hosts = linksThat([&](size_t link) {
            const int cost = (lacksFar(link) ? 1 : 0) + (lacksNear(link) ? 1 : 0);
            if (graph_.roleOf(link) == Role::Drawn)
                return pattern == CyclePattern::TwoWays && cost == 0 && graph_.link(link).latch().isPlain() &&
                       !graph_.link(link).portal;
            return graph_.canSplit(link) && cost <= std::max(spareRooms(), 0) &&
                   (!isLocked || graph_.roleOf(link) != Role::Arc);
        });
        if (hosts.empty()) return {};

        const bool showsGoal = pattern == CyclePattern::GoalSeenEarly || pattern == CyclePattern::FalseGoal;
        random_.shuffle(hosts);
        size_t host = *std::ranges::max_element(hosts, {}, [&](size_t link) {
            return std::pair{showsGoal && graph_.link(link).to == end && graph_.linksOf(end) == 1,
                             (isLocked || showsGoal) && graph_.roleOf(link) == Role::Main};
        });
        if (lacksNear(host)) host = graph_.split(host);
        if (lacksFar(host)) graph_.split(host);
        return host;
    }

    void addCycle(CyclePattern pattern, const std::string& end) {
        const std::optional<size_t> host =
            wanted_.rooms - graph_.roomCount() >= 2 ? hostFor(pattern, end) : std::nullopt;
        reserved_ -= 2;
        if (!host) return;
        ++made_.cycles;
        const std::string near = graph_.link(*host).from;
        const std::string far = graph_.link(*host).to;
        const auto arc = [&](const std::string& from, const std::string& to) -> GraphLink& {
            return graph_.link(graph_.join(from, to, Role::Arc));
        };
        const auto roomAfter = [&](const std::string& from) { return std::string(arc(from, graph_.addRoom()).to); };
        if (graph_.roleOf(*host) == Role::Drawn) {
            arc(roomAfter(near), far);
            return;
        }

        const size_t onward = graph_.split(*host);
        const std::string middle = graph_.link(onward).from;
        graph_.setRole(*host, Role::Arc);
        if (pattern != CyclePattern::LockAndKey) graph_.setRole(onward, Role::Arc);
        switch (pattern) {
            case CyclePattern::TwoWays:
                arc(roomAfter(near), far);
                break;
            case CyclePattern::LockAndKey: {
                const std::string keeper = roomAfter(middle);
                arc(keeper, near).oneWay = true;
                giveKey(graph_.node(keeper), graph_.link(onward).locks.emplace_back(nextLock()), rules_, random_);
                break;
            }
            case CyclePattern::HiddenShortcut:
                graph_.split(onward);
                arc(near, far).secret = true;
                break;
            case CyclePattern::BlockedRetreat:
                graph_.link(*host).oneWay = true;
                arc(roomAfter(far), near).opensFrom = LinkEnd::From;
                break;
            case CyclePattern::FalseGoal:
                graph_.node(middle).kind = rules_.mission.falseGoal;
                [[fallthrough]];
            case CyclePattern::GoalSeenEarly:
                graph_.split(onward);
                graph_.link(onward).oneWay = pattern == CyclePattern::FalseGoal;
                arc(near, far).opensFrom = LinkEnd::To;
                break;
        }
    }

    void fillUp() {
        reserved_ = 0;
        while (spareRooms() > 0) {
            const std::vector<size_t> links = linksThat([&](size_t link) { return graph_.canSplit(link); });
            if (!links.empty())
                graph_.split(random_.pick(links));
            else if (!addSidePath(anyRoomWithSpareDoor()))
                return;
        }
    }

    GrowingGraph& graph_;
    MissionCounts wanted_;
    std::vector<OwedKey>& owed_;
    const LevelRules& rules_;
    Random& random_;
    /// The rooms that are kept back for what is still to be added.
    int reserved_;
    MissionCounts made_;
    std::set<std::string> takenLocks_;
};

}  // namespace

MissionCounts shapeMission(GrowingGraph& graph, const std::string& start, const std::string& end, MissionCounts wanted,
                           std::vector<OwedKey>& owed, const LevelRules& rules, Random& random) {
    return MissionShaper(graph, wanted, owed, rules, random).shape(start, end);
}

void giveKey(GraphNode& node, const std::string& lock, const LevelRules& rules, Random& random) {
    const bool isSwitch = random.chance(rules.locks.switches) && !rules.consumedKeys.contains(lock);
    (isSwitch ? node.switches : node.keys).push_back(lock);
}

}  // namespace oddfloor
