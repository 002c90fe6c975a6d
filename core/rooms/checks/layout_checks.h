#pragma once

#include "core/rules/room_template.h"

namespace oddfloor {

/// One stretch of hallway, a socket each for the start and the end, and a hallway beside every socket.
Problems checkLayout(const RoomTemplate& layout);

}  // namespace oddfloor
