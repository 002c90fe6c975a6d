#pragma once

#include "core/level/storeys.h"
#include "core/nav/tile_map.h"

namespace oddfloor {

/// A tile map for each storey of a level, all with the same bounds, and a number for each location on them. The level
/// must outlive it.
class LevelMap {
public:
    explicit LevelMap(const Level& level);
    explicit LevelMap(Level&&) = delete;

    const Level& level() const { return maps_.front().level(); }
    const Rect& bounds() const { return maps_.front().bounds(); }
    const TileMap& operator[](int storey) const { return maps_[storey]; }
    auto begin() const { return maps_.begin(); }
    auto end() const { return maps_.end(); }

    bool exists(Location at) const { return maps_[at.storey].exists(at.spot); }
    bool isFree(Location at) const { return maps_[at.storey].isFree(at.spot); }

    /// Each location that exists has its own number below locationCount().
    int numberOf(Location at) const { return at.storey * perStorey_ + maps_[at.storey].numberOf(at.spot); }
    Location locationNumbered(int number) const {
        const int storey = number < perStorey_ ? 0 : number / perStorey_;
        return {storey, maps_[storey].spotNumbered(number - storey * perStorey_)};
    }
    int locationCount() const { return static_cast<int>(plainSteps_.size()); }
    /// By the number of a location; see TileMap::findPlainSteps.
    std::span<const uint8_t> plainSteps() const { return plainSteps_; }

    /// Puts a wall along one side of some plain tiles, as if the level had one there.
    void wallOff(int storey, Rect tiles, Dir side);

private:
    std::vector<TileMap> maps_;
    int perStorey_ = 0;
    std::vector<uint8_t> plainSteps_;
};

/// The level's own, and then those of its portals.
std::vector<OnStorey<const Door>> doorsOf(const LevelMap& map);

}  // namespace oddfloor
