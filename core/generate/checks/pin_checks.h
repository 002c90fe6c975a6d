#pragma once

#include "core/generate/layout/method.h"

namespace oddfloor {

/// Pins that cannot even be drawn, or that a rule has no room for.
Problems checkPinsExist(const Project& project, const LevelRules& rules);
/// Pinned rooms that are open, have lost a door, or lie too near an edge or each other. `margin` is in cells.
Problems checkPinsFit(const PreparedRules& prepared, const LayoutMethod& method);

}  // namespace oddfloor
