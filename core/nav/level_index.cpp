#include "core/nav/level_index.h"

namespace oddfloor {

const TileMap& LevelIndex::map() const {
    return map_ ? *map_ : map_.emplace(*level_);
}

const Regions& LevelIndex::regions() const {
    return regions_ ? *regions_ : regions_.emplace(map());
}

const std::vector<Spot>& LevelIndex::shortestRoute() const {
    return route_ ? *route_ : route_.emplace(oddfloor::shortestRoute(map()));
}

std::vector<Spot> LevelIndex::playedRoute() const {
    const bool hasNoLock = std::ranges::all_of(level_->doors, &std::string::empty, &Door::lock);
    return hasNoLock ? shortestRoute() : routeByKeys(map(), regions());
}

void LevelIndex::update() {
    route_.reset();
    regions_.reset();
    map_.reset();
}

}  // namespace oddfloor
