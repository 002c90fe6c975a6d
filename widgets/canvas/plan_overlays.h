#pragma once

#include "widgets/canvas/sheet.h"
#include "widgets/document/preview.h"

namespace oddfloor {

/// What the editor draws over a plan and no export has: hand paint, the board, the anchor, boxes, pins, outdated rooms,
/// the selection, and the culprit of a failure. The workspace must have a level.
void drawPlanOverlays(Sheet& sheet, const Workspace& workspace, const Preview& preview);

/// The storey below, faintly, to draw the one on show over.
void drawGhost(Sheet& sheet, const Plan& below);

void drawPaintedOutline(Sheet& sheet, const Grid<OutlineCell>& cells);

}  // namespace oddfloor
