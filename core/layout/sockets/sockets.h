#pragma once

#include "core/layout/method.h"

// The Sockets Method: a painted layout is drawn, and each of its sockets takes a room of its shape.

namespace oddfloor {

/// Those that the level can draw.
std::vector<const RoomTemplate*> layoutsFor(const Project& project, const LevelRules& rules);
Problems checkSockets(const Brief& brief);
Result<void> layOutSockets(const Brief& brief, const Attempt& attempt, Draft& draft);

}  // namespace oddfloor
