#pragma once

#include "core/edit/painting.h"
#include "core/rules/project.h"

// Edits to the boxes of a level.

namespace oddfloor {

/// The id that a new box of that recipe would get.
std::string freeBoxId(const LevelRules& rules, Recipe recipe);
/// From one corner to the other, made large enough and kept inside the level.
void addBox(Json& document, const LevelRules& rules, Recipe recipe, int storey, Point from, Point to);
/// Begun on its floor, a drag moves the box; on a wall or a corner, it moves that. Its edits go along.
void dragBox(Json& document, const LevelRules& rules, const RoomBox& box, Point from, Point to);
/// `edit` works in the tiles of the box.
void editBox(Json& document, const LevelRules& rules, const RoomBox& box, const DrawingEdit& edit);
/// Shuts `open`, the door that the level has on this tile, or without one opens a door there.
void toggleBoxDoor(Json& document, const LevelRules& rules, const RoomBox& box, Point tile,
                   const std::optional<Door>& open);
void removeBox(Json& document, const std::string& level, const std::string& id);

}  // namespace oddfloor
