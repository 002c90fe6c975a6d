#include "core/generate/corridors/growth.h"

#include <map>
#include <set>

namespace oddfloor {
namespace {

constexpr int kMostSpreads = 4;

}  // namespace

Growth::Growth(Network& network, DisjointSets& joined, const CorridorRules& rules, StreamKey key)
    : network_(network), joined_(joined), rules_(rules), key_(key), random_(key) {}

void Growth::run() {
    growFromDoors();
    joinSideBySide();
    for (int round = 0; round < kMostSpreads && spreadEnds(); ++round) joinSideBySide();
}

void Growth::growFromDoors() {
    for (const Terminal& terminal : network_.terminals())
        if (terminal.zone != kPassageZone)
            shoots_.push_back({terminal.cell, terminal.facing, random_.in(rules_.growth), false});
    growAll();
}

void Growth::joinSideBySide() {
    for (const Point cell : network_.laidCells()) {
        const int zone = network_.cells()[cell].zone;
        for (const Dir dir : {Dir::North, Dir::East})
            if (network_.isLaid(cell + dir) && network_.cells()[cell + dir].zone == zone &&
                joined_.join(terminalOf(cell), terminalOf(cell + dir)))
                network_.join(cell, dir);
    }
}

bool Growth::spreadEnds() {
    std::map<int, std::set<int>> partsOfZone;
    for (int i = 0; const Terminal& terminal : network_.terminals())
        partsOfZone[terminal.zone].insert(joined_.leaderOf(i++));
    for (const Point cell : network_.laidCells()) {
        const Network::Cell& laid = network_.cells()[cell];
        if (laid.open.size() == 1 && laid.zone != kPassageZone && partsOfZone[laid.zone].size() > 1)
            shoots_.push_back({cell, opposite(laid.open.first()), random_.in(rules_.growth), true});
    }
    const bool any = !shoots_.empty();
    growAll();
    return any;
}

void Growth::trimEnds() {
    // Each trimmed cell, with the way that it had grown.
    std::map<Point, Dir> trimmed;
    for (Point cell : network_.laidCells()) {
        while (network_.cells()[cell].open.size() == 1 && !network_.cells()[cell].atDoor) {
            const Dir back = network_.cells()[cell].open.first();
            network_.part(cell, back);
            trimmed[cell] = opposite(back);
            cell = cell + back;
        }
    }
    std::vector<std::pair<Point, Dir>> kept;
    for (const auto& [cell, heading] : trimmed)
        if (network_.isLaid(cell + opposite(heading)) && (key_ / "keep" / cell).chance(rules_.keepEnds))
            kept.emplace_back(cell + opposite(heading), heading);
    for (auto [cell, heading] : kept)
        for (; trimmed.contains(cell + heading) && trimmed[cell + heading] == heading; cell = cell + heading)
            network_.join(cell, heading);
}

// All generators take turns, a cell at a time.
void Growth::growAll() {
    while (!shoots_.empty())
        for (const Shoot& shoot : std::exchange(shoots_, {})) grow(shoot);
}

void Growth::grow(const Shoot& shoot) {
    if (network_.cells()[shoot.cell].zone == kPassageZone) {
        spawn({shoot.cell, shoot.heading, shoot.life + 1, false}, shoot.heading);
        return;
    }
    if (shoot.life == 0) return;
    std::array ways{shoot.heading, turnedLeft(shoot.heading), turnedRight(shoot.heading)};
    if (random_.below(2) == 0) std::swap(ways[1], ways[2]);
    int exits = 1;
    if (shoot.spreads || random_.chance(rules_.branching))
        exits = random_.below(4) == 0 ? 3 : 2;
    else if (random_.chance(rules_.turning))
        std::swap(ways[0], ways[1]);
    for (const Dir dir : ways)
        if (exits > 0 && spawn(shoot, dir)) --exits;
}

bool Growth::spawn(const Shoot& from, Dir dir) {
    const Point next = from.cell + dir;
    const int zone = network_.cells()[from.cell].zone;
    if (!network_.isFree(next) || (zone != kPassageZone && network_.cells()[next].zone != zone)) return false;
    const bool meets = network_.isLaid(next);
    if (meets ? !joined_.join(terminalOf(from.cell), terminalOf(next))
              : zone != kPassageZone && wouldCrowd(from.cell, dir))
        return false;
    network_.join(from.cell, dir);
    if (!meets) shoots_.push_back({next, dir, from.life - 1, false});
    return true;
}

// A corridor that ran beside its own network would only make a knot.
bool Growth::wouldCrowd(Point from, Dir dir) {
    const auto isOwn = [&](Dir side) {
        return network_.isLaid(from + dir + side) && joined_.areJoined(terminalOf(from), terminalOf(from + dir + side));
    };
    return isOwn(dir) || isOwn(turnedLeft(dir)) || isOwn(turnedRight(dir));
}

}  // namespace oddfloor
