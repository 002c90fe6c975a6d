#pragma once

#include "core/generate/layout/room_list.h"

// The starting room, or a chain of fragments that share their walls, south of the matrix.
namespace oddfloor {

/// Takes away the placements that lack a door which the template's place in its chain needs.
Result<void> narrowToEntrance(const LevelRules& rules, const RoomTemplate& room,
                              std::vector<CellPlacement>& placements);
Problems checkAnchor(const LevelRules& rules);

/// Takes the entrance's rooms out of `list` and places them, if it has any. The draft must have its zones, and gains a
/// lane for the corridor from a back entrance.
Result<void> placeEntrance(std::vector<ListedRoom>& list, const LevelRules& rules, StreamKey key, Draft& draft);

/// For a method that has no anchor, and rules that ask for the front or the back entrance. It lies south of the matrix,
/// and a lane leads from it to those cells, which must have nothing south of them.
Result<void> addEntranceBelow(Rect cells, const PreparedRules& prepared, StreamKey key, Draft& draft);

}  // namespace oddfloor
