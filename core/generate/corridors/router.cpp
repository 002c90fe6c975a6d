#include "core/generate/corridors/router.h"

#include <climits>

namespace oddfloor {
namespace {

constexpr int kNewCellCost = 100;
/// Free reuse would have every search roam the whole network.
constexpr int kLeastReuseCost = 10;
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
      visits_(network.cells().bounds()) {}

void Router::route(const Terminal& from, const Terminal& to) {
    ++search_;
    goal_ = to.cell;
    frontier_.clear();
    offer(from.cell, from.facing, 0, from.facing);
    while (!frontier_.empty()) {
        std::ranges::pop_heap(frontier_, std::greater{});
        const Step step = Step::unpacked(frontier_.back());
        frontier_.pop_back();
        const Point cell = step.cell + visits_.bounds().origin();
        const int cost = visits_[cell].cost[static_cast<size_t>(step.heading)];
        if (step.estimate > cost + costToGoal(cell, step.heading)) continue;
        if (cell == goal_) return lay(from.cell, step.heading);
        const DirSet open = network_->cells()[cell].open;
        for (const Dir dir : {step.heading, turnedLeft(step.heading), turnedRight(step.heading)})
            if (network_->isFree(cell + dir))
                offer(cell + dir, dir,
                      cost + (open.has(dir) ? reuseCost_ : kNewCellCost) + (dir == step.heading ? 0 : turnCost_),
                      step.heading);
    }
}

int Router::costToGoal(Point cell, Dir heading) const {
    const Point offset = goal_ - cell;
    const int cells = manhattan(cell, goal_);
    const int ahead = offset.x * step(heading).x + offset.y * step(heading).y;
    const int turns = ahead < 0 ? 2 : static_cast<int>(ahead != cells);
    return cells * reuseCost_ + turns * turnCost_;
}

void Router::offer(Point cell, Dir heading, int cost, Dir enteredBefore) {
    Visits& visits = visits_[cell];
    if (std::exchange(visits.search, search_) != search_) visits.cost.fill(INT_MAX);
    const auto way = static_cast<size_t>(heading);
    if (visits.cost[way] <= cost) return;
    visits.cost[way] = cost;
    visits.enteredBefore[way] = enteredBefore;
    frontier_.push_back(
        Step{cost + costToGoal(cell, heading), manhattan(cell, goal_), cell - visits_.bounds().origin(), heading}
            .packed());
    std::ranges::push_heap(frontier_, std::greater{});
}

void Router::lay(Point start, Dir heading) {
    for (Point cell = goal_; cell != start;) {
        const Dir back = opposite(heading);
        network_->join(cell, back);
        heading = visits_[cell].enteredBefore[static_cast<size_t>(heading)];
        cell = cell + back;
    }
}

}  // namespace oddfloor
