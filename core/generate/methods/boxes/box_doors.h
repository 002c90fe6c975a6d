#pragma once

#include "core/generate/corridors/zones.h"
#include "core/rules/project.h"

namespace oddfloor {

/// A box with its hand edits, in the tiles of the level.
struct BuiltBox {
    const RoomBox* box;
    Drawing drawing;
};

/// In the box's own tiles.
Drawing drawingOf(const RoomBox& box);
BuiltBox buildBox(const RoomBox& box);

/// Doors that name the box they lead out of, and the box they lead into if it is no corridor.
struct BoxDoors {
    /// Those between boxes, each once, and those that were opened by hand.
    std::vector<Door> certain;
    /// In the middle of a side, with space for a corridor before them.
    std::vector<Door> possible;
    /// Of doors that were opened by hand and lead nowhere.
    Problems faults;

    std::vector<Door> all() const;
};

BoxDoors findBoxDoors(std::span<const BuiltBox> boxes, const LevelRules& rules);
/// Warns of each door that was opened by hand and will be closed.
Problems checkBoxDoors(std::span<const BuiltBox> boxes, const LevelRules& rules);
/// The doorway that a box would have through this tile of the level: the middle of a side, or else the tile and the
/// other of its cell. Empty unless it is wall with floor behind it.
std::optional<Door> doorwayAt(const BuiltBox& built, Point tile);

}  // namespace oddfloor
