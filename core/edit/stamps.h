#pragma once

#include "core/edit/drawing_edits.h"

namespace oddfloor {

// Parts of a drawing that are taken up and put down elsewhere. A stamp is a drawing that starts at the origin, and
// where it is outside, it leaves what is under it.

/// With the objects that lie wholly in the area.
Drawing stampOf(const Drawing& drawing, Rect area, const Catalog& catalog);

/// Takes the area's tiles, and every object that reaches into it.
void clearArea(Drawing& drawing, Rect area, const Catalog& catalog);

Drawing transformed(const Drawing& stamp, Transform transform, const Catalog& catalog);

/// What falls beyond the drawing's canvas is left off.
void putStamp(Drawing& drawing, const Drawing& stamp, Point southWest, const Catalog& catalog);

/// Lifts the area, and puts it down turned with its south-west tile there.
void moveArea(Drawing& drawing, Rect area, Point southWest, Transform transform, const Catalog& catalog);

/// Moved as little as it takes, if it can be.
Rect keptWithin(Rect area, Rect canvas);

/// As the JSON of a template's tiles and objects, which is what the clipboard holds.
std::string toText(const Drawing& stamp);
std::optional<Drawing> parseStamp(std::string_view text);

}  // namespace oddfloor
