#include "core/nav/level_map.h"

namespace oddfloor {

LevelMap::LevelMap(const Level& level) {
    const Rect bounds = level.bounds();
    maps_.reserve(level.storeys.size());
    for (int storey = 0; storey < level.storeyCount(); ++storey)
        perStorey_ = std::max(perStorey_, maps_.emplace_back(level, storey, bounds).spotCount());
    plainSteps_.resize(perStorey_ * maps_.size());
    for (std::span rest(plainSteps_); const TileMap& map : maps_)
        map.findPlainSteps(std::exchange(rest, rest.subspan(perStorey_)));
}

void LevelMap::wallOff(int storey, Point cell, Dir side) {
    maps_[storey].wallOff(cell, side);
    for (const Point tile : edgeOf(tilesOf(cell), side))
        for (const Point beside : {tile, tile + side})
            plainSteps_[numberOf({storey, {beside}})] = TileMap::kNeedsCloserLook;
}

}  // namespace oddfloor
