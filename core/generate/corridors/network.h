#pragma once

#include "core/generate/corridors/zones.h"
#include "core/level/level.h"

namespace oddfloor {

/// The cell in front of a door.
struct Terminal {
    Point cell;
    /// The way that one walks out of the door.
    Dir facing;
    std::string_view room;
    /// The zone that it lies in or looks into; kPassageZone if there is none straight ahead.
    int zone = kPassageZone;
};

/// The corridors of a level while they are being laid. Starts with the cell or two in front of each door.
class Network {
public:
    struct Cell {
        /// One more than the index of the terminal that it grew from.
        int tag = 0;
        int zone = kClosedZone;
        DirSet open{};
        /// Corners in the middle of a doorway, where no pillar may stand.
        CornerSet bare{};
        bool atDoor = false;
        /// To all further corridors, whatever its zone.
        bool closed = false;
        bool merged = false;

        bool laid() const { return !open.empty(); }
        bool free() const { return allHold(zone != kClosedZone, !closed); }
    };

    /// The storey's doors must outlive it.
    Network(const Storey& storey, const Zones& zones);

    const Grid<Cell>& cells() const { return cells_; }
    /// One for each cell that has a door.
    const std::vector<Terminal>& terminals() const { return terminals_; }
    /// Open to corridors, and neither a room's nor a seam's.
    bool isFree(Point cell) const { return cells_.contains(cell) && cells_[cell].free(); }
    bool isVacant(Point cell) const {
        return cells_.contains(cell) && allHold(cells_[cell].free(), !cells_[cell].laid());
    }
    bool isLaid(Point cell) const { return cells_.contains(cell) && cells_[cell].laid(); }
    /// Neither a junction, a dead end, nor at a door.
    bool isPlain(Point cell) const { return cells_[cell].open.size() == 2 && !cells_[cell].atDoor; }
    /// From the south-west, row by row.
    std::vector<Point> laidCells() const;

    /// Opens a laid cell to its neighbour, laying that under the same tag if it is new.
    void join(Point cell, Dir side);
    /// A cell with no open side left is no longer laid.
    void part(Point cell, Dir side);
    void close(Point cell) { change(cell).closed = true; }
    void reopen(Point cell) { change(cell).closed = false; }
    void markMerged(Point cell) { change(cell).merged = true; }

    /// A state to come back to. From the first of these on, it keeps a log of its changes.
    using Checkpoint = size_t;
    Checkpoint checkpoint();
    void rollBackTo(Checkpoint checkpoint);
    /// For each cell, the sides that are open now and were not then.
    Grid<DirSet> openedSince(Checkpoint checkpoint) const;

    /// With their pillars: one in each corner between two open sides, unless the four cells around it all merged.
    std::vector<Corridor> corridors() const;

private:
    Cell& change(Point cell) {
        if (log_) [[unlikely]]
            logChange(cell);
        return cells_[cell];
    }

    void logChange(Point cell);
    void addTerminal(const Door& door);
    /// For a door that opens onto two cells.
    void widenBefore(const Door& door);

    Grid<Cell> cells_;
    /// Each cell that was changed, as it was before.
    std::optional<std::vector<std::pair<Point, Cell>>> log_;
    std::vector<Terminal> terminals_;
};

}  // namespace oddfloor
