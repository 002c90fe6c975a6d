#include "core/nav/regions.h"

#include <memory>

namespace oddfloor {

Regions::Regions(const LevelMap& map) : map_(&map), regionOf_(map.locationCount(), kNone) {
    const Movement movement(map);
    int* next = nullptr;
    const auto staysInRegion = [&](const Move& move) {
        const bool leaves = move.gait == Gait::Drop || move.gait == Gait::Unlock || move.gait == Gait::Teleport;
        if (leaves) passages_.push_back({count_, map.locationNumbered(*next), move});
        return !leaves;
    };

    const std::span<const uint8_t> steps = map.plainSteps();
    const auto queue = std::make_unique_for_overwrite<int[]>(steps.size() + 1);  // NOLINT(*-avoid-c-arrays)
    for (int first = 0; first < std::ssize(steps); ++first) {
        if (!allHold(steps[first] != 0, regionOf_[first] == kNone) || !map.isFree(map.locationNumbered(first)))
            continue;

        regionOf_[queue[0] = first] = count_;
        next = queue.get();
        for (int* end = next + 1; next != end; ++next)
            end = movement.spread(*next, count_, regionOf_.data(), end, staysInRegion);
        ++count_;
    }
}

Regions::Puzzle Regions::puzzle() const {
    Puzzle puzzle{LockGraph(count_)};
    for (const auto& [region, start, move] : passages_)
        if (puzzle.graph.addWay(region, at(move.to), move.door) == std::ssize(puzzle.moves))
            puzzle.moves.push_back(&move);
    for (const TileMap& map : *map_) {
        for (const Marker& marker : map.storey().markers) {
            const bool isKey = !lockOpenedBy(marker).empty();
            const int region = isKey || marker.kind == MarkerKind::Exit ? at({map.storeyNumber(), marker.at}) : kNone;
            if (region == kNone) continue;
            if (!isKey) {
                puzzle.graph.addExit(region);
                continue;
            }
            puzzle.graph.addKey(region, lockOpenedBy(marker), isConsumed(marker));
            puzzle.keys.push_back({map.storeyNumber(), &marker});
        }
    }
    return puzzle;
}

Regions::Reach Regions::reachUnlocked(int from, const Seam* avoided) const {
    LockGraph graph(count_);
    for (const auto& [region, start, move] : passages_)
        if (!move.trigger || move.trigger->seam != avoided) graph.addWay(region, at(move.to));
    return graph.reach(from);
}

}  // namespace oddfloor
