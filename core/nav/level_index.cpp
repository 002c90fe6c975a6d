#include "core/nav/level_index.h"

namespace oddfloor {

const LevelMap& LevelIndex::map() const {
    return map_ ? *map_ : map_.emplace(*level_);
}

const Regions& LevelIndex::regions() const {
    return regions_ ? *regions_ : regions_.emplace(map());
}

const std::vector<Location>& LevelIndex::shortestRoute() const {
    return route_ ? *route_ : route_.emplace(oddfloor::shortestRoute(map()));
}

std::vector<Location> LevelIndex::playedRoute() const {
    const bool isBarred = std::ranges::any_of(doorsOf(map()), [](const auto& door) { return door->latch.bars(); });
    return isBarred ? routeByKeys(map(), regions()) : shortestRoute();
}

void LevelIndex::update() {
    route_.reset();
    regions_.reset();
    map_.reset();
}

}  // namespace oddfloor
