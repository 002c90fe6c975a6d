#pragma once

#include "core/base/random.h"
#include "core/generate/layout/prepared_rules.h"

namespace oddfloor {

/// The checkerboard of the Grid Method. The anchor's square is corridor space.
struct Board {
    /// Cells along a square. What is left over in the north and east is only passed through.
    int side = 0;
    /// None is `Auto`.
    Grid<Square> squares{};
    /// Squares that are painted, or hold the anchor, and so are never overridden at random.
    Mask fixed{};
    /// Squares that a pinned room or one from below touches, which take no other room.
    Mask pinned{};

    Rect cellsOf(Point square) const { return Rect::at(square * side, {side, side}); }
    Point squareOf(Point cell) const { return {cell.x / side, cell.y / side}; }
    void keepOff(const CellPlacement& room);
    /// From the south-west, row by row.
    std::vector<Point> vacant(Square type) const;
    int capacity() const { return static_cast<int>(vacant(Square::Room).size() + vacant(Square::Story).size()); }
};

/// With the painted squares and the pins. The side is the rule's, or else the largest that has a square for every
/// room, as long as each template still fits.
Board makeBoard(const PreparedRules& prepared, int storey);
/// Leaves at least `rooms` squares for rooms, and never cuts the board in two.
void overrideAtRandom(Board& board, Chance chance, int rooms, StreamKey key);

/// Of the smallest square that the room fits in.
int sideOf(const CellPlacement& placement);

/// How many rooms need a square on that storey.
Range roomsToSeat(const PreparedRules& prepared, int storey);

}  // namespace oddfloor
