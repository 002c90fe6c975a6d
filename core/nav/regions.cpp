#include "core/nav/regions.h"

#include <memory>

namespace oddfloor {

Regions::Regions(const LevelMap& map) : map_(&map), regionOf_(map.locationCount(), kNone) {
    const Movement movement(map);
    const auto staysInRegion = [&](const Move& move) {
        const bool leaves = move.gait == Gait::Drop || move.gait == Gait::Unlock || move.gait == Gait::Teleport;
        if (leaves) passages_.push_back({count_, move});
        return !leaves;
    };

    const std::span<const uint8_t> steps = map.plainSteps();
    const auto queue = std::make_unique_for_overwrite<int[]>(steps.size() + 1);  // NOLINT(*-avoid-c-arrays)
    for (int first = 0; first < std::ssize(steps); ++first) {
        if (!allHold(steps[first] != 0, regionOf_[first] == kNone) || !map.isFree(map.locationNumbered(first)))
            continue;

        regionOf_[queue[0] = first] = count_;
        for (int *next = queue.get(), *end = next + 1; next != end; ++next)
            end = movement.spread(*next, count_, regionOf_.data(), end, staysInRegion);
        ++count_;
    }
}

Regions::Reach Regions::reach(int from, Keys carried, std::string_view withheld) const {
    LockGraph graph(count_);
    for (const auto& [region, move] : passages_) graph.addWay(region, at(move.to), move.lock);
    // Stages add keys after the regions are known.
    for (const TileMap& map : *map_)
        for (const Marker& marker : map.storey().markers)
            if (const int region = marker.kind == MarkerKind::Key ? at({map.storeyNumber(), marker.at}) : kNone;
                region != kNone && !lockOpenedBy(marker).empty())
                graph.addKey(region, lockOpenedBy(marker));
    return graph.reach(from, std::move(carried), withheld);
}

Regions::Reach Regions::reachUnlocked(int from, const Seam* avoided) const {
    LockGraph graph(count_);
    for (const auto& [region, move] : passages_)
        if (!move.trigger || move.trigger->seam != avoided) graph.addWay(region, at(move.to));
    return graph.reach(from);
}

}  // namespace oddfloor
