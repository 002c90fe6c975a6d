#pragma once

#include "core/generate/layout/method.h"

// The Sockets Method: a painted layout is drawn, and each of its sockets takes a room of its shape.

namespace oddfloor {

/// Those that the level can draw.
std::vector<const RoomTemplate*> layoutsFor(const Project& project, const LevelRules& rules);

extern const LayoutMethod kSocketsMethod;

}  // namespace oddfloor
