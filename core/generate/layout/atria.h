#pragma once

#include "core/generate/layout/method.h"

namespace oddfloor {

// Rooms that are higher than their storey. The storey above meets one at a gallery, which is a room of its own with a
// well in its floor, or else keeps clear of it.

struct Atrium {
    int storey;
    size_t room;
    /// Where a gallery on the storey that asked would have its well; empty if there can be none.
    Rect well;
};

/// Those that reach up into `storey`. One that is too small for a gallery is made as high as its own storey instead.
std::vector<Atrium> atriaUnder(Draft& draft, int storey);

/// As yet without its tiles.
Room galleryOver(const Draft& draft, const Atrium& atrium);

/// For an atrium that has got its gallery, which takes over the rest of its height.
void openCeiling(Draft& draft, const Atrium& atrium);

/// For a method whose storeys share their slots: the room for one that no template can take. It is the gallery of the
/// atrium that lies within `tiles`, whose ceiling it opens, or else a spare room with no id.
Room galleryOrSpare(Draft& draft, std::span<const Atrium> atria, Rect tiles, const LevelRules& rules);

/// Keeps the markers of each gallery out of its well.
void clearWells(Draft& draft);

/// For a method whose high rooms stand apart on the cells: adds to a storey the galleries of those below, with the
/// doors that they have there. Returns the places of the atria.
std::vector<CellPlacement> continueAtria(int storey, Draft& draft);

/// The same, with the rooms of the shafts too. Fails where a pinned room is in their way.
Result<std::vector<CellPlacement>> continueFromBelow(const PreparedRules& prepared, int storey, int margin,
                                                     Draft& draft);

void keepCorridorsOff(std::span<const CellPlacement> rooms, Zones& zones);

}  // namespace oddfloor
