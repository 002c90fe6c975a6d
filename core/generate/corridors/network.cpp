#include "core/generate/corridors/network.h"

#include <functional>

namespace oddfloor {

Network::Network(const Level& level, const Zones& zones) : cells_(zones.bounds()) {
    for (const Point cell : zones.bounds()) cells_[cell].zone = zones[cell];
    for (const Room& room : level.rooms)
        for (const Point tile : room.tiles.bounds().clipped(tilesOf(cells_.bounds())))
            if (room.tiles[tile] != Structure::Outside) cells_[cellOf(tile)].zone = kClosedZone;
    // By place, so that the order in which rooms were added, which pinning changes, decides nothing.
    std::vector<std::reference_wrapper<const Door>> doors(level.doors.begin(), level.doors.end());
    std::ranges::stable_sort(doors, {}, [](const Door& door) { return std::pair{door.outsideCell(), door.facing}; });
    for (const Door& door : doors) {
        if (!door.to.empty() || !isFree(door.outsideCell())) continue;
        Cell& cell = cells_[door.outsideCell()];
        if (!cell.laid()) {
            Point ahead = door.outsideCell();
            while (cells_.valueOr(ahead).zone == kPassageZone) ahead = ahead + door.facing;
            terminals_.push_back(
                {door.outsideCell(), door.facing, door.room, std::max(cells_.valueOr(ahead).zone, kPassageZone)});
            cell.atDoor = true;
            cell.tag = static_cast<int>(terminals_.size());
        }
        cell.open.add(opposite(door.facing));
    }
    for (const Door& door : doors) {
        const Point first = door.outsideCell();
        const Dir along = door.outsideCells().width > 1 ? Dir::East : Dir::North;
        if (!door.to.empty() || door.outsideCells() == Rect::at(first) || !isFree(first) || !isFree(first + along))
            continue;
        join(first, along);
        cells_[first + along].open.add(opposite(door.facing));
        cells_[first + along].atDoor = true;
        for (const Point cell : door.outsideCells()) cells_[cell].bare.add(door.middleCornerOf(cell));
    }
}

std::vector<Point> Network::laidCells() const {
    std::vector<Point> laid;
    laid.reserve(cells_.values().size() / 3);
    const Cell* cell = cells_.values().data();
    for (int y = cells_.bounds().y; y < cells_.bounds().endY(); ++y)
        for (int x = cells_.bounds().x; x < cells_.bounds().endX(); ++x, ++cell)
            if (cell->laid()) laid.push_back({x, y});
    return laid;
}

void Network::join(Point cell, Dir side) {
    Cell& next = cells_[cell + side];
    if (!next.laid()) next.tag = cells_[cell].tag;
    next.open.add(opposite(side));
    cells_[cell].open.add(side);
}

void Network::part(Point cell, Dir side) {
    cells_[cell].open.remove(side);
    cells_[cell + side].open.remove(opposite(side));
    cells_[cell].merged = cells_[cell + side].merged = false;
}

std::vector<Corridor> Network::corridors() const {
    const auto merged = [&](Point cell) { return cells_.valueOr(cell).merged; };
    std::vector<Corridor> corridors;
    for (const Point cell : laidCells()) {
        Corridor corridor{.cell = cell, .open = cells_[cell].open, .tag = cells_[cell].tag};
        for (const Dir side : kDirs) {
            const Dir next = turnedRight(side);
            const bool inHall =
                merged(cell) && merged(cell + side) && merged(cell + next) && merged(cell + side + next);
            if (corridor.open.has(side) && corridor.open.has(next) && !inHall &&
                !cells_[cell].bare.has(cornerAfter(side)))
                corridor.pillars.add(cornerAfter(side));
        }
        corridors.push_back(corridor);
    }
    return corridors;
}

}  // namespace oddfloor
