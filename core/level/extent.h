#pragma once

#include <span>
#include <vector>

#include "core/level/level.h"

namespace oddfloor {

/// The corridors of the building itself, without the copies that loops lead through.
inline std::vector<Corridor> corridorsOutsideIllusions(const Level& level, int storey) {
    std::vector<Corridor> corridors = level.storeys[storey].corridors;
    std::erase_if(corridors, [&](const Corridor& one) { return level.illusionAt(storey, tilesOf(one.cell).origin()); });
    return corridors;
}

inline Rect grownToHold(Rect tiles, std::span<const Room> rooms, std::span<const Corridor> corridors) {
    for (const Room& room : rooms) tiles = tiles.united(room.tiles.bounds());
    for (const Corridor& corridor : corridors) tiles = tiles.united(tilesOf(corridor.cell));
    return tiles;
}

/// Those of the corridors, and of the rectangles round the rooms: a measure of the work that a level is.
inline int64_t builtTilesOf(const Level& level) {
    int64_t tiles = 0;
    for (const Storey& storey : level.storeys) {
        tiles += std::ssize(storey.corridors) * kTilesPerCell * kTilesPerCell;
        for (const Room& room : storey.rooms) tiles += room.tiles.size().area();
    }
    return tiles;
}

}  // namespace oddfloor
