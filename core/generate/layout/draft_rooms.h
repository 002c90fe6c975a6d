#pragma once

#include "core/generate/layout/method.h"

// Putting rooms into a draft, for every method.

namespace oddfloor {

/// "office_3".
inline std::string roomId(const std::string& kind, int ordinal) {
    return kind + '_' + std::to_string(ordinal);
}

/// As yet without its tiles and its turn.
Room roomFrom(const std::string& id, const RoomTemplate& room, const LevelRules& rules);
/// Builds its tiles and lists its doors. A door that names a room beyond it must be given for that room too.
void addRoom(Draft& draft, int storey, Room room, DraftRoom origin);
void addRoom(Draft& draft, int storey, const std::string& id, const RoomTemplate& room, const RoomWithDoors& placed,
             const LevelRules& rules);
/// Pinned rooms are added first. This moves each that has an order back to that place in the list, with its doors, as
/// later stages draw from the rooms by their places.
void restorePinnedOrder(Draft& draft, int storey, std::span<const Pin> pins);

/// Walls up the windows that another room stands in or right before.
void wallUpBlindWindows(Level& level, int storey);

/// For a room that has no template: `tiles` are in the level's own, and have floor behind each of `doors`. A spare room
/// is furnished with blocks of its theme.
void addBareRoom(Draft& draft, int storey, Room room, Grid<Structure> tiles, std::vector<Door> doors,
                 const Project& project);

/// One that fills space which no rule has a room for. As yet without its tiles.
Room spareRoom(std::string id, const LevelRules& rules);

}  // namespace oddfloor
