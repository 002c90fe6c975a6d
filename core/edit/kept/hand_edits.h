#pragma once

#include "core/edit/painting.h"
#include "core/level/storeys.h"

// Finishing a kept level by hand. Nothing here refuses a level that would fail its checks; those say what is left to
// do.
namespace oddfloor {

/// One thing in a level, by its place in its list.
struct Part {
    enum class Kind : uint8_t { Marker, Object, Door, Room };

    Kind kind;
    int storey;
    size_t index;
};

/// In the tiles of the level.
Drawing drawingOf(const Level& level, const Room& room);

/// The topmost on a tile.
std::optional<Part> partAt(const Level& level, int storey, Point tile);
/// A room moves by whole cells, with all that is in it. A door moves from wall to wall.
/// Anything else stays where it is unless the new place is free floor.
void movePart(KeptLevel& kept, Part part, Point from, Point to);
void shiftRoom(KeptLevel& kept, const std::string& id, Point cells);
/// About its middle, with all that is in it.
void turnRoom(KeptLevel& kept, const std::string& id, Transform turn);
void removePart(Level& level, Part part);

/// Lays the cells that are no room's, and opens each to those of them beside it.
void paintCorridors(Level& level, int storey, Points cells);
void eraseCorridors(Level& level, int storey, Points cells);

/// Closes the door there or opens one, with a cell of corridor in front unless it leads into another room.
void toggleDoor(Level& level, int storey, Point tile);
/// Gives the door there whatever `part` has, or takes that away if it has it. One that opens from one side turns round
/// first.
void toggleLatch(Level& level, int storey, Point tile, const Latch& part);
/// There is one start, so that one moves. `marker` needs no id or room.
void addMarker(Level& level, int storey, Marker marker);
/// Its kind must be in the level's catalog. Its id is changed if it is taken.
void addObject(Level& level, int storey, Object object);
/// With its doors, and a cell of corridor in front of each.
void addRoom(KeptLevel& kept, const Project& project, const Pin& pin);
/// `edit` works in the tiles of the level, and may use any kind of object in `catalog`.
void editRoom(Level& level, const std::string& id, const Catalog& catalog, const DrawingEdit& edit);

/// Puts right what follows from any of these: corridor walls and pillars, room markers, patrols, seams that are broken,
/// and what belonged to a room or a door that is gone.
void tidy(KeptLevel& kept);

}  // namespace oddfloor
