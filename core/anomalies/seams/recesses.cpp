#include "core/anomalies/seams/recesses.h"

#include "core/anomalies/seams/trail.h"

namespace oddfloor {

std::optional<Recess> layRecess(Network& network, const std::vector<Point>& roots, const Mask& allowed,
                                const std::function<uint64_t(Point)>& rank) {
    constexpr int kLongestStub = 40;
    const Trail trail(network, roots, kLongestStub);
    std::optional<Recess> best;
    uint64_t bestRank = 0;
    for (const Point front : trail.cells()) {
        if (best && trail.to(front) > trail.to(best->front)) break;
        for (const Dir side : kDirs) {
            const Point cell = front + side;
            // The stub comes from a nearer cell, so the recess is not in its way.
            const bool fits = allowed.valueOr(front) && allowed.valueOr(cell) && network.isVacant(cell) &&
                              trail.to(cell) != trail.to(front) - 1;
            if (!fits || (best && rank(cell) >= bestRank)) continue;
            best = Recess{front, front, cell};
            bestRank = rank(cell);
        }
    }
    if (!best) return {};
    const Dir side = headingOf(best->cell - best->front);
    best->root = trail.lay(network, best->front, side);
    network.join(best->front, side);
    network.close(best->cell);
    return best;
}

}  // namespace oddfloor
