#include "core/generate/corridors/links.h"

#include <map>

namespace oddfloor {
namespace {

struct Neighbours {
    bool sameRoom;
    int distance;
    int from;
    int to;

    auto operator<=>(const Neighbours&) const = default;
};

struct Nearest {
    int terminal = -1;
    int distance = 0;
};

Grid<Nearest> nearestTerminals(const Network& network) {
    Grid<Nearest> nearest(network.cells().bounds());
    std::vector<Point> queue;
    queue.reserve(nearest.size().area());
    for (const Terminal& terminal : network.terminals()) {
        nearest[terminal.cell].terminal = static_cast<int>(queue.size());
        queue.push_back(terminal.cell);
    }
    for (size_t i = 0; i < queue.size(); ++i) {
        const Point cell = queue[i];
        for (const Dir dir : kDirs) {
            if (!network.isFree(cell + dir) || nearest[cell + dir].terminal >= 0) continue;
            nearest[cell + dir] = {nearest[cell].terminal, nearest[cell].distance + 1};
            queue.push_back(cell + dir);
        }
    }
    return nearest;
}

/// Terminals whose nearest cells touch. A shortest spanning tree needs no other pair, so this takes the place of
/// comparing every terminal with every other.
std::vector<Neighbours> findNeighbours(const Network& network) {
    const Grid<Nearest> nearest = nearestTerminals(network);
    std::vector<std::vector<Neighbours>> byTerminal(network.terminals().size());
    for (const Point cell : nearest.bounds()) {
        for (const Dir dir : {Dir::North, Dir::East}) {
            const Nearest here = nearest[cell];
            const Nearest there = nearest.valueOr(cell + dir);
            if (here.terminal < 0 || there.terminal < 0 || here.terminal == there.terminal) continue;
            const auto [from, to] = std::minmax(here.terminal, there.terminal);
            const int distance = here.distance + there.distance + 1;
            if (const auto known = std::ranges::find(byTerminal[from], to, &Neighbours::to);
                known != byTerminal[from].end())
                known->distance = std::min(known->distance, distance);
            else
                byTerminal[from].push_back(
                    {network.terminals()[from].room == network.terminals()[to].room, distance, from, to});
        }
    }
    std::vector<Neighbours> all;
    for (const auto& some : byTerminal) all.insert(all.end(), some.begin(), some.end());
    std::ranges::sort(all);
    return all;
}

/// Which rooms and terminals one can walk between, through corridors and rooms alike. Rooms count on from terminals.
class Reach {
public:
    Reach(const Network& network, const Level& level, DisjointSets& corridors)
        : network_(network),
          level_(level),
          sets_(network.terminals().size() + level.rooms.size()),
          doorsAt_(network.terminals().size()) {
        const auto terminals = static_cast<int>(network.terminals().size());
        for (const Room& room : level.rooms) rooms_.emplace(room.id, terminals + static_cast<int>(rooms_.size()));
        for (int i = 0; i < terminals; ++i) sets_.join(i, corridors.leaderOf(i));
        for (const Door& door : level.doors) {
            if (!door.to.empty()) sets_.join(rooms_.at(door.room), rooms_.at(door.to));
            if (const int terminal = terminalOf(door); terminal >= 0) {
                sets_.join(rooms_.at(door.room), terminal);
                ++doorsAt_[corridors.leaderOf(terminal)];
            }
        }
        for (int i = 0; i < terminals; ++i) lonely_.push_back(doorsAt_[corridors.leaderOf(i)] == 1);
    }

    /// Takes the link if it joins two parts, or gives a door somewhere to lead.
    bool takes(const Neighbours& pair) {
        if (!sets_.join(pair.from, pair.to) && !lonely_[pair.from] && !lonely_[pair.to]) return false;
        lonely_[pair.from] = lonely_[pair.to] = false;
        return true;
    }

    DisjointSets parts() const { return sets_; }
    bool isShared(int terminal) const { return doorsAt_[terminal] > 1; }

    const Door* cutOff() {
        const int main = rooms_.at(level_.rooms.back().id);
        const auto door = std::ranges::find_if(level_.doors, [&](const Door& one) {
            return !sets_.areJoined(main, rooms_.at(one.room)) ||
                   (one.to.empty() && (terminalOf(one) < 0 || lonely_[terminalOf(one)]));
        });
        return door == level_.doors.end() ? nullptr : &*door;
    }

    int terminalOf(const Door& door) const {
        return door.to.empty() && network_.isFree(door.outsideCell()) ? network_.cells()[door.outsideCell()].tag - 1
                                                                      : -1;
    }

private:
    const Network& network_;
    const Level& level_;
    DisjointSets sets_;
    std::map<std::string_view, int> rooms_;
    std::vector<int> doorsAt_;
    std::vector<bool> lonely_;
};

}  // namespace

Linking chooseLinks(const Network& network, const Level& level, DisjointSets joined, bool oneNetwork, Chance extraLinks,
                    StreamKey key) {
    const std::vector<Terminal>& terminals = network.terminals();
    Linking linking;
    std::vector<Neighbours> spare;
    for (const Neighbours& pair : findNeighbours(network)) {
        if (oneNetwork && terminals[pair.from].zone == terminals[pair.to].zone && joined.join(pair.from, pair.to))
            linking.links.push_back({pair.from, pair.to});
        else
            spare.push_back(pair);
    }
    Reach reach(network, level, joined);
    std::vector<Link> extras;
    for (const Neighbours& pair : spare) {
        if (reach.takes(pair))
            linking.links.push_back({pair.from, pair.to});
        else if (oneNetwork && !pair.sameRoom &&
                 (key / terminals[pair.from].cell / terminals[pair.to].cell).chance(extraLinks))
            extras.push_back({pair.from, pair.to});
    }
    linking.links.insert(linking.links.end(), extras.begin(), extras.end());
    linking.cutOff = reach.cutOff();
    return linking;
}

std::vector<Door> doorsThatJoin(const Level& level, const Zones& zones, std::span<const Door> wanted, Chance extraLinks,
                                StreamKey key) {
    const Network network(level, zones);
    const std::vector<Terminal>& terminals = network.terminals();
    DisjointSets apart(terminals.size());
    const Reach reach(network, level, apart);
    DisjointSets before = reach.parts();
    DisjointSets after = before;
    std::vector<bool> linked(terminals.size());
    const std::vector<Neighbours> pairs = findNeighbours(network);
    for (const Neighbours& pair : pairs)
        if (after.join(pair.from, pair.to) ||
            (!before.areJoined(pair.from, pair.to) &&
             (key / terminals[pair.from].cell / terminals[pair.to].cell).chance(extraLinks)))
            linked[pair.from] = linked[pair.to] = true;

    for (const Door& door : wanted) {
        const int terminal = reach.terminalOf(door);
        const auto nearest = std::ranges::find_if(
            pairs, [&](const Neighbours& pair) { return pair.from == terminal || pair.to == terminal; });
        if (nearest != pairs.end() && !linked[terminal]) linked[nearest->from] = linked[nearest->to] = true;
    }

    std::vector<Door> doors;
    std::ranges::copy_if(level.doors, std::back_inserter(doors), [&](const Door& door) {
        const int terminal = reach.terminalOf(door);
        return terminal >= 0 && (linked[terminal] || reach.isShared(terminal));
    });
    return doors;
}

}  // namespace oddfloor
