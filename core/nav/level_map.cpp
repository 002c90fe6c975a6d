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

void LevelMap::wallOff(int storey, Rect tiles, Dir side) {
    maps_[storey].wallOff(tiles, side);
    for (const Point tile : edgeOf(tiles, side))
        for (const Point beside : {tile, tile + side})
            plainSteps_[numberOf({storey, {beside}})] = TileMap::kNeedsCloserLook;
}

std::vector<OnStorey<const Door>> doorsOf(const LevelMap& map) {
    std::vector<OnStorey<const Door>> doors = everyOf(map.level(), &Storey::doors);
    for (const TileMap& storey : map)
        for (const Door& door : storey.portalDoors()) doors.push_back({storey.storeyNumber(), &door});
    return doors;
}

}  // namespace oddfloor
