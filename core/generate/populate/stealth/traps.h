#pragma once

#include "core/base/random.h"
#include "core/generate/populate/free_tiles.h"

namespace oddfloor {

/// Where each type of trap could go. No tile is listed twice.
struct TrapPlaces {
    struct Place {
        Location at;
        Dir facing;
        /// Of a laser, in tiles.
        int length = 0;
    };

    /// In the order of TrapType.
    std::array<std::vector<Place>, kNames<TrapType>.size()> byType;

    size_t size() const;
    /// Trap spots with their storeys, spread out, and of each type in turn for as long as it lasts.
    std::vector<std::pair<int, Marker>> deal(int count, const LevelMap& map, StreamKey key) const;
};

/// Lasers across narrow passages, cameras in the corners of rooms, and unlocked doors; none of them in the start room.
TrapPlaces findTrapPlaces(const LevelMap& maps, const FreeTiles& freeTiles);

}  // namespace oddfloor
