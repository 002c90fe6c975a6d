#pragma once

#include "widgets/canvas/plan_strokes.h"

namespace oddfloor {

/// Whether a stroke from that tile places, moves or erases a seam, or paints a lap of a loop.
bool actsOnSeam(Tool tool, Point tile, const Ink& ink, const StrokeTarget& target);

/// Only for such a stroke.
void applyToSeam(const Stroke& stroke, const Ink& ink, const StrokeTarget& target, Json& document);

}  // namespace oddfloor
