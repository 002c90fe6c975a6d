#include "core/generate/corridors/router.h"

#include <climits>

namespace oddfloor {
namespace {

constexpr int kNewCellCost = 100;
/// Free reuse would have every search roam the whole network.
constexpr int kLeastReuseCost = 10;
constexpr uint64_t kNoStep = UINT64_MAX;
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
    std::array<uint64_t, 3> offers{offer(from.cell, from.facing, 0, from.facing), kNoStep, kNoStep};
    for (uint64_t best = 0; (best = takeBest(std::exchange(offers, {kNoStep, kNoStep, kNoStep}))) != kNoStep;) {
        const Step step = Step::unpacked(best);
        const Point cell = step.cell + visits_.bounds().origin();
        const int cost = visits_[cell].cost[static_cast<size_t>(step.heading)];
        if (step.estimate > cost + costToGoal(cell, step.heading)) continue;
        if (cell == goal_) return lay(from.cell, step.heading);
        const DirSet open = network_->cells()[cell].open;
        for (int turn = -1; turn <= 1; ++turn) {
            const Dir dir = turnedRight(step.heading, turn);
            const int onward = (open.has(dir) ? reuseCost_ : kNewCellCost) + (turn == 0 ? 0 : turnCost_);
            if (network_->isFree(cell + dir)) offers[turn + 1] = offer(cell + dir, dir, cost + onward, step.heading);
        }
    }
}

inline int Router::costToGoal(Point cell, Dir heading) const {
    const Point offset = goal_ - cell;
    const int cells = manhattan(cell, goal_);
    const int ahead = offset.x * step(heading).x + offset.y * step(heading).y;
    const int turns = static_cast<int>(ahead < 0) + static_cast<int>(ahead != cells);
    return cells * reuseCost_ + turns * turnCost_;
}

inline uint64_t Router::offer(Point cell, Dir heading, int cost, Dir enteredBefore) {
    Visits& visits = visits_[cell];
    if (std::exchange(visits.search, search_) != search_) visits.cost.fill(INT_MAX);
    const auto way = static_cast<size_t>(heading);
    if (visits.cost[way] <= cost) return kNoStep;
    visits.cost[way] = cost;
    visits.enteredBefore[way] = enteredBefore;
    return Step{cost + costToGoal(cell, heading), manhattan(cell, goal_), cell - visits_.bounds().origin(), heading}
        .packed();
}

// The best step is often a new one, which then never enters the heap.
inline uint64_t Router::takeBest(std::array<uint64_t, 3> steps) {
    const uint64_t best = std::min({steps[0], steps[1], steps[2], frontier_.empty() ? kNoStep : frontier_.front()});
    if (!frontier_.empty() && best == frontier_.front()) {
        std::ranges::pop_heap(frontier_, std::greater{});
        frontier_.pop_back();
    }
    for (const uint64_t step : steps) {
        if (step == best || step == kNoStep) continue;
        frontier_.push_back(step);
        std::ranges::push_heap(frontier_, std::greater{});
    }
    return best;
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
