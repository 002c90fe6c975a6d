#include "core/corridors/router.h"

#include <tuple>

namespace oddfloor {
namespace {

constexpr int kNewCellCost = 100;
/// Free reuse would have every search roam the whole network.
constexpr int kLeastReuseCost = 10;

}  // namespace

Router::Router(Network& network, const CorridorRules& rules)
    : network_(&network),
      turnCost_(rules.turnCost * kNewCellCost),
      reuseCost_(kNewCellCost - (kNewCellCost - kLeastReuseCost) * rules.reuseDiscount.millionths / Chance::kCertain),
      visits_(network.cells().bounds()) {}

// A total order, so that every standard library's heap gives the same path.
bool Router::comesLater(const Step& a, const Step& b) {
    return std::tie(a.estimate, b.cost, a.cell, a.heading) > std::tie(b.estimate, a.cost, b.cell, b.heading);
}

void Router::route(const Terminal& from, const Terminal& to) {
    ++search_;
    frontier_.clear();
    offer(from.cell, from.facing, 0, from.facing, to.cell);
    while (!frontier_.empty()) {
        std::ranges::pop_heap(frontier_, comesLater);
        const Step step = frontier_.back();
        frontier_.pop_back();
        if (step.cost > visitOf(step.cell, step.heading).cost) continue;
        if (step.cell == to.cell) return lay(from.cell, to.cell, step.heading);
        const DirSet open = network_->cells()[step.cell].open;
        for (const Dir dir : {step.heading, turnedLeft(step.heading), turnedRight(step.heading)}) {
            if (!network_->isFree(step.cell + dir)) continue;
            const int cost = (open.has(dir) ? reuseCost_ : kNewCellCost) + (dir == step.heading ? 0 : turnCost_);
            offer(step.cell + dir, dir, step.cost + cost, step.heading, to.cell);
        }
    }
}

void Router::offer(Point cell, Dir heading, int cost, Dir enteredBefore, Point goal) {
    Visit& visit = visitOf(cell, heading);
    if (visit.search == search_ && visit.cost <= cost) return;
    visit = {search_, cost, enteredBefore};
    frontier_.push_back({cost + manhattan(cell, goal) * reuseCost_, cost, cell, heading});
    std::ranges::push_heap(frontier_, comesLater);
}

void Router::lay(Point start, Point goal, Dir heading) {
    for (Point cell = goal; cell != start;) {
        const Dir back = opposite(heading);
        network_->join(cell, back);
        heading = visitOf(cell, heading).enteredBefore;
        cell = cell + back;
    }
}

}  // namespace oddfloor
