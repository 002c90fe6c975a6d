#pragma once

#include <set>

#include "core/rooms/floor_plan.h"

namespace oddfloor {

/// Why a slot tile gives no door.
enum class SlotFault : uint8_t { NotInOuterWall, Blocked, NoPartner, NoWayOut };

/// One way to sit a room on the cell grid. Turning a room turns its box of whole cells with it, so the four shifts
/// of a drawing cover all eight transforms.
struct Alignment {
    /// Add this to a tile of the drawing to get its tile in the box.
    Point offset;
    /// The cells of the box that the room takes, or encloses.
    Mask cells;
    /// The doors that line up with a cell, in box tiles. The first `mostDoors` can all be open at once.
    std::vector<Door> doors;
    /// It is 0 where a required slot has no door.
    int mostDoors = 0;
    /// The runs of slots that must have a door, in box tiles.
    std::vector<Rect> required{};

    Size boxTiles() const { return tilesOf(cells.bounds()).size(); }
};

struct DoorSlots {
    /// Not shifted, then shifted east, north and both.
    std::array<Alignment, 4> alignments;
    /// Slot tiles of the drawing that give a door in no alignment.
    std::vector<std::pair<Point, SlotFault>> unusable;

    int mostDoors() const { return std::ranges::max_element(alignments, {}, &Alignment::mostDoors)->mostDoors; }
};

DoorSlots findDoorSlots(const Drawing& drawing, const FloorPlan& plan);
bool opensAll(std::span<const Door> doors, std::span<const Rect> runs);

/// Slot tiles of the drawing that line up with cells in the same shift.
struct SlotGroup {
    std::set<Point> tiles;
    int mostDoors;
};

/// At most four; a group that another one contains is left out.
std::vector<SlotGroup> slotGroups(const DoorSlots& slots);

/// Orders its doors and sets `mostDoors`.
void putLargestSetFirst(Alignment& alignment);
/// Doors need a tile of wall between them.
bool doorsTouch(const Door& a, const Door& b);

}  // namespace oddfloor
