#pragma once

#include <span>

#include "core/base/grid.h"
#include "core/base/min_heap.h"
#include "core/generate/methods/flow/ports.h"

namespace oddfloor {

using Path = std::vector<Point>;

/// The ground that a flow is built on: where rooms and corridors are, and where another corridor can go without
/// touching any, even at a corner. Whatever is put down can be lifted again.
class Occupancy {
public:
    explicit Occupancy(Rect bounds) : cells_(bounds), visits_(bounds) {}

    const Rect& bounds() const { return cells_.bounds(); }
    bool isFree(Point cell) const {
        return cells_.contains(cell) && cells_[cell].rooms == 0 && cells_[cell].corridorsNear == 0;
    }
    /// Whether no room lies within `gap` cells of it, and no corridor within one less or on it.
    bool hasSpaceFor(const RoomOption& option, Point at, int gap) const;

    void putRoom(const RoomOption& option, Point at, bool there);
    void putPath(const Path& path, bool there);

    struct Search {
        /// Paths keep within it.
        Rect window;
        /// How far to keep from everything else, where that costs little.
        int clearance = 0;
        int mostCells = INT_MAX;
    };

    /// A short path with few turns from one of the ports to one of the others; empty if there is none.
    Path route(std::span<const Port> from, std::span<const Port> to, const Search& search);
    /// Any path to the edge of the window.
    Path wayOut(Port from, Rect window);

private:
    struct Cell {
        /// Rooms that meet door to door may share a cell.
        uint8_t rooms = 0;
        bool corridor = false;
        /// On it or round it.
        uint8_t corridorsNear = 0;
    };

    struct Visit {
        int search = 0;
        int cost = 0;
        Dir heading{};
        bool isFirst = false;
    };

    /// `estimate` gives what is left to pay from a cell, which is 0 only at a goal.
    template <class Estimate>
    Path find(std::span<const Port> from, const Search& search, Estimate estimate);
    int crowdingAt(Point cell, int clearance) const;

    Grid<Cell> cells_;
    Grid<Visit> visits_;
    int search_ = 0;
    /// Priorities and cells, each packed into a number that orders them totally.
    MinHeap frontier_;
};

}  // namespace oddfloor
