#pragma once

#include "core/edit/stamps.h"
#include "widgets/canvas/ink.h"
#include "widgets/canvas/stroke.h"

namespace oddfloor {

// What a stroke does to a template's drawing. Needs no window.

/// About the middle of `about`.
struct Mirrors {
    Rect about{};
    bool eastWest = false;
    bool northSouth = false;
};

/// Where a stamp lies when it is held over that tile: with its middle there, unless it would leave the canvas.
Point stampCornerAt(const Drawing& stamp, Point tile, Rect canvas);

void applyStroke(const Stroke& stroke, const Ink& ink, const Mirrors& mirrors, Drawing& drawing,
                 const Catalog& catalog);

}  // namespace oddfloor
