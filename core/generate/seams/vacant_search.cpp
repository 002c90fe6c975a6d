#include "core/generate/seams/vacant_search.h"

namespace oddfloor {

VacantSearch::VacantSearch(const Network& network, const std::vector<Point>& from, int reach) : cells_(from) {
    steps_ = Grid<int>(rectAround(from).grown(reach).clipped(network.cells().bounds()), kFar);
    for (const Point cell : from) steps_[cell] = 0;
    for (size_t i = 0; i < cells_.size() && steps_[cells_[i]] < reach; ++i) {
        const Point cell = cells_[i];
        for (const Dir dir : kDirs) {
            if (!network.isVacant(cell + dir) || steps_[cell + dir] != kFar) continue;
            steps_[cell + dir] = steps_[cell] + 1;
            cells_.push_back(cell + dir);
        }
    }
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
