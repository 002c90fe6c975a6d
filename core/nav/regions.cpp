#include "core/nav/regions.h"

namespace oddfloor {

Regions::Regions(const TileMap& map) : map_(&map), regionOf_(map.spotCount(), kNone) {
    const Movement movement(map);
    for (const Point tile : map.bounds())
        for (Spot spot{tile}; spot.layer < map.within(tile).surfaceCount; ++spot.layer)
            if (regionOf_[map.numberOf(spot)] == kNone && map.isFree(spot)) spread(movement, spot);
}

void Regions::spread(const Movement& movement, Spot from) {
    const int region = count_++;
    std::vector<Spot> pending{from};
    regionOf_[map_->numberOf(from)] = region;
    while (!pending.empty()) {
        const Spot spot = pending.back();
        pending.pop_back();
        movement.forEachMove(spot, [&](const Move& move) {
            if (move.gait == Gait::Drop || move.gait == Gait::Unlock || move.gait == Gait::Teleport) {
                passages_.push_back({region, move});
            } else if (int& next = regionOf_[map_->numberOf(move.to)]; next == kNone) {
                next = region;
                pending.push_back(move.to);
            }
        });
    }
}

Regions::Reach Regions::reach(int from, Keys carried, std::string_view withheld) const {
    Reach reach{std::vector<bool>(count_), std::move(carried)};
    if (from == kNone) return reach;
    reach.regions[from] = true;
    for (bool grew = true; std::exchange(grew, false);) {
        for (const Marker& marker : map_->level().markers) {
            if (const std::string_view lock = lockOpenedBy(marker);
                !lock.empty() && lock != withheld && reach.has(at(marker.at)))
                reach.keys.insert(lock);
        }
        for (const auto& [region, move] : passages_)
            if (reach.has(region) && !reach.has(at(move.to)) && move.isOpenTo(&reach.keys))
                reach.regions[at(move.to)] = grew = true;
    }
    return reach;
}

}  // namespace oddfloor
