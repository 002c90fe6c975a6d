#pragma once

#include "core/edit/painting.h"

// Making and changing pins. A change that cannot be made gives the pin back as it was.
namespace oddfloor {

/// Stores it, and raises the count of its kind if the rule has no room for it.
void writePin(Json& document, const std::string& level, const Pin& pin);
void removePin(Json& document, const std::string& level, const std::string& id);

/// A room of the template with its middle near `tile`, as many doors as its rule asks for, and an id that is not
/// `taken`.
Pin newPin(const Project& project, const LevelRules& rules, const RoomTemplate& room, Point tile,
           const std::vector<std::string>& taken);

/// About its middle, keeping its doors.
Pin turnedPin(const Project& project, Pin pin, Transform turn);
/// In the same place, with as many doors as before if it can have them. The edits to the old template go.
Pin pinWithTemplate(const Project& project, Pin pin, const std::string& name);
/// Other doors, as many as before; the room may shift a tile to line them up.
Pin pinWithNewDoors(const Project& project, Pin pin);
/// Closes the door on that level tile, or opens one there.
Pin pinWithDoorToggled(const Project& project, Pin pin, Point tile);
/// `edit` works in the tiles of the template.
Pin editedPin(const Project& project, Pin pin, const DrawingEdit& edit);

}  // namespace oddfloor
