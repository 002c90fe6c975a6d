#pragma once

#include <map>

#include "core/rooms/placement.h"

namespace oddfloor {

/// The cells of the matrix that are still free of rooms and their margins.
class MatrixSpace {
public:
    /// Rooms keep `gap` cells apart.
    MatrixSpace(Size size, int gap) : closed_(size), gap_(gap) {}

    /// The cells at which the room's box keeps its margin inside the matrix.
    Rect originsFor(const CellPlacement& room) const;
    /// A free origin at random.
    std::optional<Point> scatter(const CellPlacement& room, Rect origins, Random& random) const;
    /// The first free origin from the south-west.
    std::optional<Point> pack(const CellPlacement& room, Rect origins);
    /// Where the room would overlap least.
    Point nearestMiss(const CellPlacement& room) const;
    bool isFree(const std::vector<Point>& cells, Point origin) const;
    void take(const CellPlacement& room);
    void reserve(Rect cells) { closed_.fill(cells.grown(gap_), 1); }

private:
    Mask closed_;
    int gap_;
    /// Space only shrinks, so a search need not go back over what the last one for that shape refused.
    std::map<std::vector<Point>, int> packedUpTo_;
};

}  // namespace oddfloor
