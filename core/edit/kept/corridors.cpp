#include <set>

#include "core/edit/kept/hand_edits.h"
#include "core/nav/tile_map.h"

namespace oddfloor {

void paintCorridors(Level& level, int storey, Points cells) {
    const TileMap map(level, storey);
    std::set<Point> painted(cells.begin(), cells.end());
    std::erase_if(painted, [&](Point cell) {
        for (const Point tile : tilesOf(cell))
            if (map.roomAt(tile)) return true;
        return false;
    });
    for (const Point cell : painted) {
        auto corridor = std::ranges::find(level.storeys[storey].corridors, cell, &Corridor::cell);
        if (corridor == level.storeys[storey].corridors.end())
            corridor = level.storeys[storey].corridors.insert(corridor, {cell});
        for (const Dir side : kDirs)
            if (painted.contains(cell + side)) corridor->open.add(side);
    }
}

void eraseCorridors(Level& level, int storey, Points cells) {
    const std::set<Point> erased(cells.begin(), cells.end());
    std::erase_if(level.storeys[storey].corridors,
                  [&](const Corridor& corridor) { return erased.contains(corridor.cell); });
    const auto stoodThere = [&](const auto& thing) {
        return thing.room.empty() && erased.contains(cellOf(thing.at.tile));
    };
    std::erase_if(level.storeys[storey].objects, stoodThere);
    std::erase_if(level.storeys[storey].markers, stoodThere);
}

}  // namespace oddfloor
