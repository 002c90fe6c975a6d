#include "core/generate/methods/flow/occupancy.h"

#include <algorithm>

namespace oddfloor {
namespace {

constexpr int kStepCost = 2;
constexpr int kTurnCost = 3;

}  // namespace

bool Occupancy::hasSpaceFor(const RoomOption& option, Point at, int gap) const {
    const Rect box = Rect::at(at, option.placement.boxCells());
    if (!bounds().contains(box.grown(gap + 1))) return false;
    const Rect clear = box.grown(std::max(gap - 1, 0));
    for (const Point cell : box.grown(gap))
        if (cells_[cell].rooms > 0 || (cells_[cell].corridor && clear.contains(cell))) return false;
    return true;
}

void Occupancy::putRoom(const RoomOption& option, Point at, bool there) {
    for (const Point cell : option.cells) cells_[at + cell].rooms += there ? 1 : -1;
}

void Occupancy::putPath(const Path& path, bool there) {
    for (const Point cell : path) {
        cells_[cell].corridor = there;
        for (const Point near : Rect::at(cell).grown(1).clipped(bounds())) cells_[near].corridorsNear += there ? 1 : -1;
    }
}

Path Occupancy::route(std::span<const Port> from, std::span<const Port> to, const Search& search) {
    return find(from, search, [&](Point cell) {
        int nearest = INT_MAX;
        for (const Port& port : to) nearest = std::min(nearest, manhattan(cell, port.cell));
        return kStepCost * nearest;
    });
}

Path Occupancy::wayOut(Port from, Rect window) {
    // Far more than it can cost, so that the search heads straight out and looks aside only when it must.
    constexpr int kHaste = 8 * kStepCost;
    return find({&from, 1}, {window}, [&](Point cell) {
        return kHaste *
               std::min({cell.x - window.x, cell.y - window.y, window.endX() - 1 - cell.x, window.endY() - 1 - cell.y});
    });
}

template <class Estimate>
Path Occupancy::find(std::span<const Port> from, const Search& search, Estimate estimate) {
    ++search_;
    frontier_.clear();
    const auto priorityOf = [&](Point cell) { return static_cast<uint64_t>(visits_[cell].cost) + estimate(cell); };
    const auto offer = [&](Point cell, int cost, Dir heading, bool isFirst) {
        if (!search.window.contains(cell) || !isFree(cell)) return;
        cost += crowdingAt(cell, search.clearance);
        if (visits_[cell].search == search_ && visits_[cell].cost <= cost) return;
        visits_[cell] = {search_, cost, heading, isFirst};
        frontier_.push(priorityOf(cell) << 32 | static_cast<uint64_t>(visits_.indexOf(cell)));
    };
    for (const Port& port : from) offer(port.cell, 0, port.facing, true);

    for (int left = search.mostCells; left > 0 && !frontier_.empty(); --left) {
        const uint64_t entry = frontier_.pop();
        const Point cell = visits_.pointAt(static_cast<int>(entry & UINT32_MAX));
        if (entry >> 32 != priorityOf(cell)) continue;
        if (estimate(cell) == 0) {
            Path path{cell};
            while (!visits_[path.back()].isFirst) path.push_back(path.back() + opposite(visits_[path.back()].heading));
            std::ranges::reverse(path);
            return path;
        }
        const Visit here = visits_[cell];
        for (const Dir dir : kDirs)
            offer(cell + dir, here.cost + kStepCost + (dir == here.heading ? 0 : kTurnCost), dir, false);
    }
    return {};
}

int Occupancy::crowdingAt(Point cell, int clearance) const {
    int crowding = 0;
    for (int away = 1; away <= clearance; ++away)
        crowding +=
            std::ranges::any_of(kDirs, [&](Dir dir) { return !isFree(cell + step(dir) * away); }) ? kStepCost : 0;
    return crowding;
}

}  // namespace oddfloor
