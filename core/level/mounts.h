#pragma once

#include "core/level/level.h"

namespace oddfloor {

/// What an object on a surface comes to rest on.
struct Footing {
    /// Over the floor.
    int height = 0;
    /// It lies wholly on one box, which is neither fabric nor leaves.
    bool isFlat = false;
};

/// Of `thing` on `host`, which have those kinds.
Footing footingOf(const Object& thing, const ObjectKind& kind, const Object& host, const ObjectKind& hostKind);

/// For each tile of `bounds`, the index of the solid furniture on its lowest floor, or -1.
Grid<int> furnitureOn(const Storey& storey, const Catalog& catalog, Rect bounds);

}  // namespace oddfloor
