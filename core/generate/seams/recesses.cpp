#include "core/generate/seams/recesses.h"

#include "core/generate/seams/vacant_search.h"

namespace oddfloor {

namespace {

std::optional<Recess> layWithin(int reach, Network& network, const std::vector<Point>& roots, const Mask& allowed,
                                const std::function<int64_t(Point, bool)>& rank) {
    const VacantSearch trail(network, roots, reach);
    std::optional<Recess> best;
    int64_t bestRank = 0;
    for (const Point front : trail.cells()) {
        if (best && trail.to(front) > trail.to(best->front)) break;
        if (!allowed.valueOr(front)) continue;

        DirSet vacant;
        forEachDir([&](Dir side) { vacant.addIf(network.isVacant(front + side), side); });
        for (; !vacant.empty(); vacant.remove(vacant.first())) {
            const Dir side = vacant.first();
            const Point cell = front + side;
            // The stub comes from a nearer cell, so the recess is not in its way.
            const bool fits = allowed.valueOr(cell) && (trail.to(front) == 0 || trail.to(cell) != trail.to(front) - 1);
            if (!fits) continue;
            const bool hasView =
                network.cells()[front].open.has(opposite(side)) && network.isFree(front + opposite(side));
            if (const int64_t own = rank(cell, hasView); !best || own < bestRank)
                std::tie(best, bestRank) = std::pair{Recess{front, front, cell}, own};
        }
    }
    if (!best) return {};
    const Dir side = headingOf(best->cell - best->front);
    best->root = trail.lay(network, best->front, side);
    network.join(best->front, side);
    network.close(best->cell);
    return best;
}

}  // namespace

std::optional<Recess> layRecess(Network& network, const std::vector<Point>& roots, const Mask& allowed,
                                const std::function<int64_t(Point, bool)>& rank) {
    constexpr int kLongestStub = 40;
    const auto beside = layWithin(0, network, roots, allowed, rank);
    return beside ? beside : layWithin(kLongestStub, network, roots, allowed, rank);
}

}  // namespace oddfloor
