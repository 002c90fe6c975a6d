#pragma once

#include "core/generate/methods/building/outline.h"

namespace oddfloor {

/// What a building's storeys share, and no seed changes.
struct Frame {
    Outline outline{};
    /// Of most of its rows.
    int depth = 0;
    /// In cells.
    Mask corridors{};
    /// What is left for rooms.
    std::vector<Row> rows{};
    /// For each of the level's shafts.
    std::vector<Row> shafts{};
    /// On the ground, the part of a row that the way from the entrance leads through. Empty without an entrance.
    Rect passage{};

    bool isCorridor(Point tile) const { return corridors.valueOr(cellOf(tile)) != 0; }
    bool isBuilt(Point tile) const { return outline.tiles.valueOr(tile) != 0; }
    /// Whether the row has an outer wall at its back and on that side.
    bool hasCorner(const Row& row, Dir side) const {
        return row.isOutside && allOf(edgeOf(row.tiles, side), [&](Point tile) { return !isBuilt(tile + side); });
    }
    /// Whether the corridor goes no farther than that end of the row.
    bool endsCorridor(const Row& row, Dir side) const { return !isCorridor(edgeOf(row.front(), side).origin() + side); }
};

/// Lays its corridors, and finds the rows beside them.
Frame frameOf(Outline outline, const Demand& demand);

}  // namespace oddfloor
