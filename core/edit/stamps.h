#pragma once

#include "core/edit/drawing_edits.h"

namespace oddfloor {

// Parts of a drawing that are taken up and put down elsewhere. A stamp is a drawing that starts at the origin, and
// where it is outside, it leaves what is under it.

/// With the objects that lie wholly in the area.
Drawing stampOf(const Drawing& drawing, Rect area, const Catalog& catalog);

/// Takes the area's tiles, and every object that reaches into it. Well inside a room, floor is left.
void clearArea(Drawing& drawing, Rect area, const Catalog& catalog);

Drawing transformed(const Drawing& stamp, Transform transform, const Catalog& catalog);

/// What falls beyond the drawing's canvas is left off.
void putStamp(Drawing& drawing, const Drawing& stamp, Point southWest, const Catalog& catalog);

/// Tiles that have been lifted, and that spare what they pass over until they are let go.
struct Floating {
    /// The drawing without them.
    Drawing ground;
    Drawing stamp;
    Point at;

    Rect area() const { return Rect::at(at, stamp.tiles.size()); }
    Drawing putDown(const Catalog& catalog) const;
};

/// An object that is only partly in the area stays, and is pointed at if it loses its floor.
Floating lift(const Drawing& drawing, Rect area, const Catalog& catalog);

/// Moved as little as it takes, if it can be.
Rect keptWithin(Rect area, Rect canvas);

}  // namespace oddfloor
