#include "core/level/laps.h"

#include "core/level/seams.h"

namespace oddfloor {

FarRow farRowOf(const Seam& loop) {
    const Dir toBase = headingAt(loop, 0);
    const Rect ring = ringBoundsOf(loop);
    const Rect edge = edgeOf(ring, opposite(toBase));
    const auto fits = [&](Transform turn) {
        return transformed(Dir::North, turn) == toBase && transformed(Dir::East, turn) == headingAt(loop, 1);
    };
    return {edge.united(edge.moved(step(toBase) * (kTilesPerCell * loop.width - 1))),
            *std::ranges::find_if(kTransforms, fits)};
}

std::vector<int> changedLapsOf(const Seam& loop, const std::vector<Object>& objects) {
    const Rect ring = ringBoundsOf(loop);
    std::vector<int> changed;
    for (int lap = 2; lap <= loop.laps; ++lap) {
        const auto differs = [&](const Object& object) {
            return isThereOn(object.laps, lap) != isThereOn(object.laps, 1) && ring.contains(object.at.tile);
        };
        if (std::ranges::any_of(objects, differs)) changed.push_back(lap);
    }
    return changed;
}

std::vector<int> countsOfLaps(const Seam& loop, std::vector<int> laps) {
    for (size_t i = 0, count = isTest(loop) ? laps.size() : 0; i < count; ++i) laps.push_back(laps[i] + loop.laps);
    return laps;
}

}  // namespace oddfloor
