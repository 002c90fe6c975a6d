#include "core/generate/corridors/links.h"

#include <map>
#include <unordered_map>

namespace oddfloor {
namespace {

struct Neighbours {
    bool sameRoom;
    int distance;
    int from;
    int to;

    /// Orders them by their members. A level has fewer than 2^20 cells, and so fewer terminals.
    uint64_t rank() const {
        uint64_t bits = sameRoom ? 1 : 0;
        for (const int part : {distance, from, to}) bits = bits << 21 | part;
        return bits;
    }
};

/// For each cell, the nearest terminal and the steps to it. The grids are one cell wider than the network.
struct NearestTerminals {
    static constexpr int kUnreached = -1;
    static constexpr int kBlocked = -2;

    Grid<int> terminal;
    Grid<int> steps;

    explicit NearestTerminals(const Network& network)
        : terminal(network.cells().bounds().grown(1), kBlocked), steps(terminal.bounds()) {
        for (const Point cell : network.cells().bounds()) terminal[cell] = network.isFree(cell) ? kUnreached : kBlocked;

        std::vector<int> queue(terminal.size().area() + 1);
        int* end = queue.data();
        for (const Terminal& one : network.terminals()) {
            terminal[one.cell] = static_cast<int>(end - queue.data());
            *end++ = terminal.indexOf(one.cell);
        }

        // By index and without a branch, as this flood covers every free cell of every attempt.
        const int row = terminal.size().width;
        int* const nearest = &terminal[terminal.bounds().origin()];
        int* const distance = &steps[steps.bounds().origin()];
        for (int *next = queue.data(), away = 0; next != end; ++away) {
            for (const int* const last = end; next != last; ++next) {
                const int from = *next;
                const int mark = nearest[from] - kUnreached;
                distance[from] = away;
                for (const int to : {from + row, from + 1, from - row, from - 1}) {
                    const int isNew = nearest[to] == kUnreached ? 1 : 0;
                    nearest[to] += mark & -isNew;
                    *end = to;
                    end += isNew;
                }
            }
        }
    }
};

/// Terminals whose nearest cells touch. A shortest spanning tree needs no other pair, so this takes the place of
/// comparing every terminal with every other.
std::vector<Neighbours> findNeighbours(const Network& network) {
    const NearestTerminals nearest(network);
    const std::vector<int>& terminal = nearest.terminal.values();
    const std::vector<int>& steps = nearest.steps.values();
    const int row = nearest.terminal.size().width;
    const auto inner = static_cast<int>(terminal.size()) - row;

    // The pairs of each terminal are chained, from the last that was found.
    std::vector<Neighbours> pairs;
    std::vector<int> lastOf(network.terminals().size(), -1);
    std::vector<int> earlier;
    std::vector<int> borders(terminal.size());
    for (const int offset : {row, 1}) {
        int* end = borders.data();
        for (int cell = row; cell < inner; ++cell) {
            *end = cell;
            end += allHold((terminal[cell] | terminal[cell + offset]) >= 0, terminal[cell] != terminal[cell + offset]);
        }
        for (const int cell : std::span(borders.data(), end)) {
            const auto [from, to] = std::minmax(terminal[cell], terminal[cell + offset]);
            const int distance = steps[cell] + steps[cell + offset] + 1;
            int known = lastOf[from];
            while (known >= 0 && pairs[known].to != to) known = earlier[known];
            if (known >= 0) {
                pairs[known].distance = std::min(pairs[known].distance, distance);
                continue;
            }
            earlier.push_back(std::exchange(lastOf[from], static_cast<int>(pairs.size())));
            pairs.push_back({network.terminals()[from].room == network.terminals()[to].room, distance, from, to});
        }
    }
    std::ranges::sort(pairs, {}, [](const Neighbours& pair) { return pair.rank(); });
    return pairs;
}

/// Which rooms and terminals one can walk between, through corridors and rooms alike. Rooms count on from terminals.
class JoinedParts {
public:
    JoinedParts(const Network& network, const Storey& storey, DisjointSets& corridors)
        : network_(network),
          storey_(storey),
          sets_(network.terminals().size() + storey.rooms.size()),
          doorsAt_(network.terminals().size()) {
        const auto terminals = static_cast<int>(network.terminals().size());
        for (const Room& room : storey.rooms) rooms_.emplace(room.id, terminals + static_cast<int>(rooms_.size()));
        for (int i = 0; i < terminals; ++i) sets_.join(i, corridors.leaderOf(i));
        for (const Door& door : storey.doors) {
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

    DisjointSets sets() const { return sets_; }
    bool isShared(int terminal) const { return doorsAt_[terminal] > 1; }

    const Door* cutOff() {
        const int main = rooms_.at(storey_.rooms.back().id);
        const auto door = std::ranges::find_if(storey_.doors, [&](const Door& one) {
            return !sets_.areJoined(main, rooms_.at(one.room)) ||
                   (one.to.empty() && (terminalOf(one) < 0 || lonely_[terminalOf(one)]));
        });
        return door == storey_.doors.end() ? nullptr : &*door;
    }

    int terminalOf(const Door& door) const {
        return door.to.empty() && network_.isFree(door.outsideCell()) ? network_.cells()[door.outsideCell()].tag - 1
                                                                      : -1;
    }

private:
    const Network& network_;
    const Storey& storey_;
    DisjointSets sets_;
    std::unordered_map<std::string_view, int> rooms_;
    std::vector<int> doorsAt_;
    std::vector<bool> lonely_;
};

}  // namespace

Linking chooseLinks(const Network& network, const Storey& storey, DisjointSets joined, bool oneNetwork,
                    Chance extraLinks, StreamKey key) {
    const std::vector<Terminal>& terminals = network.terminals();
    Linking linking;
    std::vector<Neighbours> spare;
    for (const Neighbours& pair : findNeighbours(network)) {
        if (oneNetwork && terminals[pair.from].zone == terminals[pair.to].zone && joined.join(pair.from, pair.to))
            linking.links.push_back({pair.from, pair.to});
        else
            spare.push_back(pair);
    }
    JoinedParts parts(network, storey, joined);
    std::vector<Link> extras;
    for (const Neighbours& pair : spare) {
        if (parts.takes(pair))
            linking.links.push_back({pair.from, pair.to});
        else if (oneNetwork && !pair.sameRoom &&
                 (key / terminals[pair.from].cell / terminals[pair.to].cell).chance(extraLinks))
            extras.push_back({pair.from, pair.to});
    }
    linking.links.insert(linking.links.end(), extras.begin(), extras.end());
    linking.cutOff = parts.cutOff();
    return linking;
}

std::vector<Door> doorsThatJoin(const Storey& storey, const Zones& zones, std::span<const Door> wanted,
                                Chance extraLinks, StreamKey key) {
    const Network network(storey, zones);
    const std::vector<Terminal>& terminals = network.terminals();
    DisjointSets apart(terminals.size());
    const JoinedParts parts(network, storey, apart);
    DisjointSets before = parts.sets();
    DisjointSets after = before;
    std::vector<bool> linked(terminals.size());
    const std::vector<Neighbours> pairs = findNeighbours(network);
    for (const Neighbours& pair : pairs)
        if (after.join(pair.from, pair.to) ||
            (!before.areJoined(pair.from, pair.to) &&
             (key / terminals[pair.from].cell / terminals[pair.to].cell).chance(extraLinks)))
            linked[pair.from] = linked[pair.to] = true;

    for (const Door& door : wanted) {
        const int terminal = parts.terminalOf(door);
        const auto nearest = std::ranges::find_if(
            pairs, [&](const Neighbours& pair) { return pair.from == terminal || pair.to == terminal; });
        if (nearest != pairs.end() && !linked[terminal]) linked[nearest->from] = linked[nearest->to] = true;
    }

    std::vector<Door> doors;
    std::ranges::copy_if(storey.doors, std::back_inserter(doors), [&](const Door& door) {
        const int terminal = parts.terminalOf(door);
        return terminal >= 0 && (linked[terminal] || parts.isShared(terminal));
    });
    return doors;
}

}  // namespace oddfloor
