#include "core/generate/seams/vacant_search.h"

namespace oddfloor {

VacantSearch::VacantSearch(const Network& network, std::vector<Point> from, int reach) : cells_(std::move(from)) {
    steps_ = stepsFrom(cells_, rectAround(cells_).grown(reach).clipped(network.cells().bounds()), reach,
                       [&](Point cell) { return network.isVacant(cell); });
}

Point VacantSearch::lay(Network& network, Point cell, Dir heading) const {
    std::vector<Dir> way;
    for (Dir back = opposite(heading); to(cell) > 0; cell = cell + back) {
        while (to(cell + back) != to(cell) - 1) back = turnedRight(back);
        way.push_back(opposite(back));
    }
    const Point root = cell;
    for (; !way.empty(); way.pop_back()) {
        network.join(cell, way.back());
        cell = cell + way.back();
    }
    return root;
}

}  // namespace oddfloor
