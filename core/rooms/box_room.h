#pragma once

#include "core/rules/room_template.h"

namespace oddfloor {

inline const std::string kVase = "vase";
inline const std::string kCornerLight = "corner_light";

/// A ballroom, courtyard or hallway of that size with its walls, and a door slot in the middle of each side.
Drawing drawBoxRoom(Recipe recipe, Size size);
/// Floor with a wall round it.
Grid<Structure> walledFloor(Size size);

/// Puts pairs of panes, with wall between them, evenly about the middle of one side of a walled floor.
void cutWindows(Grid<Structure>& tiles, Dir side);

}  // namespace oddfloor
