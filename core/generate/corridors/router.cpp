#include "core/generate/corridors/router.h"

#include <climits>

namespace oddfloor {
namespace {

constexpr int kNewCellCost = 100;
/// Free reuse would have every search roam the whole network.
constexpr int kLeastReuseCost = 10;
constexpr int kUnvisited = INT_MAX;
constexpr int kCoordinateBits = 11;
constexpr int kCoordinateMask = (1 << kCoordinateBits) - 1;

/// By estimate, and then the nearest to the goal first. The cell counts from the corner of the network.
struct Step {
    int estimate;
    int cellsToGo;
    Point cell;
    Dir heading;

    uint64_t packed() const {
        auto bits = static_cast<uint64_t>(estimate);
        for (const int part : {std::min(cellsToGo, kCoordinateMask), cell.x, cell.y})
            bits = bits << kCoordinateBits | part;
        return bits << 2 | static_cast<uint64_t>(heading);
    }

    static Step unpacked(uint64_t bits) {
        const auto part = [&](int index) { return static_cast<int>(bits >> (2 + index * kCoordinateBits)); };
        return {part(3),
                part(2) & kCoordinateMask,
                {part(1) & kCoordinateMask, part(0) & kCoordinateMask},
                static_cast<Dir>(bits & 3)};
    }
};

}  // namespace

Router::Router(Network& network, const CorridorRules& rules)
    : network_(&network),
      turnCost_(rules.turnCost * kNewCellCost),
      reuseCost_(kNewCellCost - (kNewCellCost - kLeastReuseCost) * rules.reuseDiscount.millionths / Chance::kCertain),
      visits_(network.cells().bounds().grown(1)) {
    for (const Point cell : network.cells().bounds()) visits_[cell].cost.fill(network.isFree(cell) ? kUnvisited : 0);
}

inline int Router::costToGoal(Point offset, Dir heading) const {
    const int cells = manhattan(offset, {});
    const int ahead = offset.x * step(heading).x + offset.y * step(heading).y;
    const int turns = static_cast<int>(ahead < 0) + static_cast<int>(ahead != cells);
    return cells * reuseCost_ + turns * turnCost_;
}

void Router::route(const Terminal& from, const Terminal& to) {
    const Point origin = network_->cells().bounds().origin();
    const auto stepInto = [&](Point cell, Dir heading, int cost) {
        return Step{cost + costToGoal(to.cell - cell, heading), manhattan(cell, to.cell), cell - origin, heading}
            .packed();
    };

    int& firstCost = visits_[from.cell].cost[static_cast<size_t>(from.facing)];
    visited_.assign(1, &firstCost);
    firstCost = 0;
    frontier_.clear();
    frontier_.push(stepInto(from.cell, from.facing, 0));
    while (!frontier_.empty()) {
        const Step step = Step::unpacked(frontier_.pop());
        const Point cell = step.cell + origin;
        const int cost = visits_[cell].cost[static_cast<size_t>(step.heading)];
        if (step.estimate > cost + costToGoal(to.cell - cell, step.heading)) continue;
        if (cell == to.cell) {
            lay(from.cell, cell, step.heading);
            break;
        }

        const DirSet open = network_->cells()[cell].open;
        for (const int turn : {0, 1, 3}) {
            const Dir dir = turnedRight(step.heading, turn);
            const int onward = cost + (open.has(dir) ? reuseCost_ : kNewCellCost) + (turn == 0 ? 0 : turnCost_);
            Visits& next = visits_[cell + dir];
            int& known = next.cost[static_cast<size_t>(dir)];
            if (known <= onward) continue;

            known = onward;
            visited_.push_back(&known);
            next.enteredBefore[static_cast<size_t>(dir)] = step.heading;
            frontier_.push(stepInto(cell + dir, dir, onward));
        }
    }
    for (int* cost : visited_) *cost = kUnvisited;
}

void Router::lay(Point start, Point goal, Dir heading) {
    for (Point cell = goal; cell != start;) {
        const Dir back = opposite(heading);
        network_->join(cell, back);
        heading = visits_[cell].enteredBefore[static_cast<size_t>(heading)];
        cell = cell + back;
    }
}

}  // namespace oddfloor
