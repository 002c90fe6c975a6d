#pragma once

#include <memory>

#include "core/rooms/placement.h"

namespace oddfloor {

/// The cell before a door, and the way out of the door.
struct Port {
    Point cell;
    Dir facing;
};

/// A placement at cell [0, 0], with the doors from which corridors can leave without touching each other.
struct RoomOption {
    CellPlacement placement;
    std::vector<Point> cells;
    /// Clockwise round the room, and the same in number: the alignment's doors, and their ports.
    std::vector<const Door*> doors;
    std::vector<Port> ports;
};

/// Every allowed way to put a template down that leaves it a door.
struct TemplateOptions {
    const RoomTemplate* room;
    std::shared_ptr<const std::vector<RoomForm>> forms;
    /// Those with most doors first.
    std::vector<RoomOption> all;

    int mostDoors() const { return all.empty() ? 0 : static_cast<int>(all.front().doors.size()); }
    /// Those that have at least so many.
    std::span<const RoomOption> with(int doors) const;
};

TemplateOptions optionsOf(const RoomTemplate& room, std::vector<RoomForm> forms);

}  // namespace oddfloor
