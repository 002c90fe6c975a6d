#pragma once

#include <map>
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
    /// For each of those; empty if the template has no marks.
    std::vector<SlotMark> marks{};

    const SlotMark& markOf(int door) const;
};

/// Every allowed way to put a template down that leaves it a door.
struct TemplateOptions {
    const RoomTemplate* room;
    std::shared_ptr<const std::vector<RoomForm>> forms;
    /// Those with most doors first.
    std::vector<RoomOption> all;
    int requiredDoors = 0;
    /// For each type of slot, and the empty one of those that have none: the most doors of it that can open at once.
    std::map<std::string, int, std::less<>> types{};

    int mostDoors() const { return all.empty() ? 0 : static_cast<int>(all.front().doors.size()); }
    int plainDoors() const { return types.contains("") ? types.at("") : 0; }
    bool takes(int links) const { return mostDoors() >= std::max(links, 1) && requiredDoors <= links; }
    /// Those that have at least so many.
    std::span<const RoomOption> with(int doors) const;
};

TemplateOptions optionsOf(const RoomTemplate& room, std::vector<RoomForm> forms);

/// The cell of the option's box at which its door `entry` shares the tiles of `door`, or lies just before them.
std::optional<Point> cellToTouch(const Door& door, const RoomOption& option, int entry);

}  // namespace oddfloor
