#include "core/generate/corridors/network.h"

namespace oddfloor {

Network::Network(const Storey& storey, const Zones& zones) : cells_(zones.bounds()) {
    for (const Point cell : zones.bounds()) cells_[cell].zone = zones[cell];
    for (const Room& room : storey.rooms)
        for (const Point tile : room.tiles.bounds().clipped(tilesOf(cells_.bounds()))) {
            int& zone = cells_[cellOf(tile)].zone;
            zone = (room.thin ? room.holds(tile) : room.tiles[tile] != Structure::Outside) ? kClosedZone : zone;
        }
    // By place, so that the order in which rooms were added, which pinning changes, decides nothing.
    std::vector<std::tuple<Point, Dir, const Door*>> places;
    places.reserve(storey.doors.size());
    for (const Door& door : storey.doors) places.emplace_back(door.outsideCell(), door.facing, &door);
    std::ranges::sort(places);
    for (const auto& [cell, facing, door] : places)
        if (door->to.empty() && isFree(cell)) addTerminal(*door);
    for (const auto& [cell, facing, door] : places)
        if (door->to.empty() && isFree(cell) && door->outsideCells() != Rect::at(cell)) widenBefore(*door);
}

void Network::addTerminal(const Door& door) {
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

void Network::widenBefore(const Door& door) {
    const Point first = door.outsideCell();
    const Dir along = door.outsideCells().width > 1 ? Dir::East : Dir::North;
    if (!isFree(first + along)) return;

    join(first, along);
    cells_[first + along].open.add(opposite(door.facing));
    cells_[first + along].atDoor = true;
    for (const Point cell : door.outsideCells()) cells_[cell].bare.add(door.middleCornerOf(cell));
}

std::vector<Point> Network::laidCells() const {
    return cells_.pointsWhere([](const Cell& cell) { return cell.laid(); });
}

void Network::join(Point cell, Dir side) {
    Cell& next = change(cell + side);
    if (!next.laid()) next.tag = cells_[cell].tag;
    next.open.add(opposite(side));
    change(cell).open.add(side);
}

void Network::part(Point cell, Dir side) {
    change(cell).open.remove(side);
    change(cell + side).open.remove(opposite(side));
    cells_[cell].merged = cells_[cell + side].merged = false;
}

std::vector<Corridor> Network::corridors() const {
    const auto merged = [&](Point cell) { return cells_.contains(cell) && cells_[cell].merged; };
    const std::vector<Point> laid = laidCells();
    std::vector<Corridor> corridors(laid.size());
    std::ranges::transform(laid, corridors.begin(), [&](Point cell) {
        const Cell& own = cells_[cell];
        // Each corner has the number of the side before it, clockwise.
        const unsigned open = own.open.bits();
        auto pillars = CornerSet::fromBits(open & (open >> 1 | open << 3) & ~own.bare.bits());
        for (CornerSet left = own.merged ? pillars : CornerSet(); !left.empty(); left.remove(left.first())) {
            const auto side = static_cast<Dir>(left.first());
            if (merged(cell + side) && merged(cell + turnedRight(side)) && merged(cell + diagonalAfter(side)))
                pillars.remove(left.first());
        }
        return Corridor{cell, own.open, pillars, own.tag};
    });
    return corridors;
}

Network::Checkpoint Network::checkpoint() {
    if (!log_) log_.emplace();
    return log_->size();
}

void Network::rollBackTo(Checkpoint checkpoint) {
    for (; log_->size() > checkpoint; log_->pop_back()) cells_[log_->back().first] = log_->back().second;
}

Grid<DirSet> Network::openedSince(Checkpoint checkpoint) const {
    Grid<DirSet> opened(cells_.bounds());
    // The oldest entry of a cell is written last.
    for (size_t i = log_->size(); i > checkpoint; --i) {
        const auto& [cell, then] = (*log_)[i - 1];
        opened[cell] = DirSet::fromBits(cells_[cell].open.bits() & ~then.open.bits());
    }
    return opened;
}

void Network::logChange(Point cell) {
    log_->emplace_back(cell, cells_[cell]);
}

}  // namespace oddfloor
