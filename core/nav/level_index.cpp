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
    const bool hasNoLock = std::ranges::all_of(doorsOf(map()), [](const auto& door) { return door->lock.empty(); });
    return hasNoLock ? shortestRoute() : routeByKeys(map(), regions());
}

void LevelIndex::update() {
    route_.reset();
    regions_.reset();
    map_.reset();
}

}  // namespace oddfloor
