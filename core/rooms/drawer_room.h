#pragma once

#include "core/rules/room_template.h"

namespace oddfloor {

/// A room of 9 + 5m by 3k + 1 tiles with its drawers. Its enemy points are scattered later, room by room.
Drawing drawDrawerRoom(const DrawerRoomParameters& parameters, int m, int k);

}  // namespace oddfloor
