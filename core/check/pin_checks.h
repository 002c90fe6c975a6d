#pragma once

#include "core/layout/brief.h"

namespace oddfloor {

/// Pins that cannot even be drawn, or that a rule has no room for.
Problems checkPinsExist(const Project& project, const LevelRules& rules);
/// Pinned rooms that are open, have lost a door, or lie too near an edge or each other. `margin` is in cells.
Problems checkPinsFit(const Brief& brief, int margin);

}  // namespace oddfloor
