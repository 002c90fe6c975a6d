#pragma once

#include "core/plan/plan.h"
#include "core/rules/room_template.h"

namespace oddfloor {

/// An object that may not appear is drawn fainter.
void addTemplateObject(Shapes& shapes, const TemplateObject& object, const Grid<Structure>& tiles,
                       const Catalog& catalog);
/// With its south-west corner at `origin`.
Shapes shapesOf(const Drawing& drawing, const Catalog& catalog, Point origin = {});

}  // namespace oddfloor
