#pragma once

#include "core/generate/layout/method.h"

namespace oddfloor {

// Stairwells and lifts, for every method. A method gives each a room in the same place on every storey that it serves;
// the stairs or the car are then stood in those rooms.

/// "stairwell_2" or "lift_1".
Shaft shaftOf(ConnectorKind kind, int ordinal);

/// Those that the rules ask for.
std::vector<Shaft> shaftsFor(const LevelRules& rules);

/// The floor of the smallest room that holds it, if it is entered from one end.
Size snugFloorFor(ConnectorKind kind, const LevelRules& rules);

/// The floor that holds it wherever the doors are, as there is a way all round it. It may be turned.
Size looseFloorFor(ConnectorKind kind, const LevelRules& rules, bool isNarrow = false);

/// A walled room with that floor. Its door slots are in the middle of those sides.
OwnTemplate shaftTemplate(const Shaft& shaft, Size floor, DirSet doors, const LevelRules& rules,
                          const Catalog& catalog);

/// Its room on one storey, as yet without tiles.
Room shaftRoom(const Shaft& shaft, int storey, const LevelRules& rules);

/// Of the rooms `floors`, one for each shaft, as far apart as may be. It takes those that hold a wide flight, if there
/// are enough. The first is near `first`.
Result<std::vector<size_t>> chooseHosts(std::span<const Rect> floors, const PreparedRules& prepared, Point first);

/// Adds the connectors of each shaft that has rooms.
Result<void> standShafts(Draft& draft);

/// Gives the room a form whose markers stay off `hole`, and that has no objects.
void keepClear(Draft& draft, int storey, size_t room, Rect hole);

}  // namespace oddfloor
