#pragma once

#include <optional>
#include <set>

#include "core/rooms/placement.h"

namespace oddfloor {

/// Joined cells of one letter.
struct Socket {
    char glyph;
    /// Its bounds are the socket's box.
    Mask cells;
    /// One of its cells, where it was painted.
    Point painted;
    /// The hallway cells beside it, counted from the corner of its box.
    std::set<Point> hallways{};

    /// "square", "rectangular", "elbow" or "irregular".
    std::string_view shape() const;
    /// As in "square, 4 x 4 cells", the same in every turn.
    std::string description() const;
};

/// A painted layout, turned, and with its south-west cell at the origin.
struct LayoutPlan {
    Mask hallways;
    std::vector<Socket> sockets;

    /// The placement in that socket with those of its alignment's doors that face a hallway, largest set first. Empty
    /// unless it takes exactly the socket's cells.
    std::optional<std::pair<CellPlacement, Alignment>> plug(const Socket& socket, CellPlacement placement) const;
};

LayoutPlan planLayout(const Grid<char>& painted, Transform turn);

/// A walled room of the socket's shape, from tile [0, 0]. Its slots face the hallways, line up with the cells, and keep
/// clear of the corners.
Grid<Structure> bareRoomFor(const Socket& socket);

}  // namespace oddfloor
