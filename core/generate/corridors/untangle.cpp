#include "core/generate/corridors/untangle.h"

#include <set>

namespace oddfloor {
namespace {

/// A stretch stays only if it saves more than this many cells.
constexpr int kLeastSaving = 6;
constexpr int kLongestDetour = 2;

/// From one junction or door to the next.
struct Stretch {
    Point from;
    Point to;
    std::vector<Dir> steps;
};

bool leadsOn(const Network& network, Point cell, Dir dir) {
    return network.cells()[cell].open.has(dir) && network.isLaid(cell + dir);
}

Stretch follow(const Network& network, Point from, Dir dir) {
    Stretch stretch{from, from + dir, {dir}};
    for (Point& cell = stretch.to; network.isPlain(cell); cell = cell + dir) {
        dir = *std::ranges::find_if(
            kDirs, [&](Dir next) { return next != opposite(dir) && network.cells()[cell].open.has(next); });
        stretch.steps.push_back(dir);
    }
    return stretch;
}

bool hasBypass(const Network& network, const Stretch& stretch) {
    std::set<Point> seen{stretch.from, stretch.from + stretch.steps.front()};
    std::vector<Point> frontier{stretch.from};
    for (size_t left = stretch.steps.size() + kLeastSaving; left > 0; --left)
        for (const Point cell : std::exchange(frontier, {}))
            for (const Dir dir : kDirs)
                if (leadsOn(network, cell, dir) && seen.insert(cell + dir).second) frontier.push_back(cell + dir);
    return seen.contains(stretch.to);
}

/// The longest first, each from both of its ends.
std::vector<Stretch> stretchesOf(const Network& network) {
    std::vector<Stretch> stretches;
    for (const Point cell : network.laidCells())
        for (const Dir dir : kDirs)
            if (!network.isPlain(cell) && leadsOn(network, cell, dir) && network.isPlain(cell + dir))
                stretches.push_back(follow(network, cell, dir));
    std::ranges::stable_sort(stretches, std::greater{}, [](const Stretch& stretch) { return stretch.steps.size(); });
    return stretches;
}

/// Taking other stretches away or laying new ones may have changed it since it was found.
bool isStillThere(const Network& network, const Stretch& stretch) {
    return leadsOn(network, stretch.from, stretch.steps.front()) && !network.isPlain(stretch.from) &&
           follow(network, stretch.from, stretch.steps.front()).steps == stretch.steps;
}

void takeAway(Network& network, const Stretch& stretch) {
    Point cell = stretch.from;
    for (const Dir dir : stretch.steps) network.part(std::exchange(cell, cell + dir), dir);
}

void removeNeedlessStretches(Network& network) {
    for (const Point cell : network.laidCells())
        for (const Dir dir : {Dir::North, Dir::East})
            if (network.isLaid(cell + dir)) network.join(cell, dir);
    for (bool removed = true; std::exchange(removed, false);) {
        for (const Stretch& stretch : stretchesOf(network)) {
            if (!isStillThere(network, stretch) || !hasBypass(network, stretch)) continue;
            takeAway(network, stretch);
            removed = true;
        }
    }
}

}  // namespace

void untangle(Network& network, Router& router) {
    removeNeedlessStretches(network);
    for (const Stretch& stretch : stretchesOf(network)) {
        if (std::ssize(stretch.steps) <= manhattan(stretch.from, stretch.to) + kLongestDetour ||
            !isStillThere(network, stretch))
            continue;
        takeAway(network, stretch);
        router.route({stretch.from, stretch.steps.front(), {}}, {stretch.to, stretch.steps.back(), {}});
    }
    removeNeedlessStretches(network);
}

}  // namespace oddfloor
