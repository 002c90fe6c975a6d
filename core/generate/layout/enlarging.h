#pragma once

#include <span>

#include "core/generate/layout/method.h"

namespace oddfloor {

/// Makes the walls of the storey's rooms thin, but for those round stairs and lifts. Each room is to gain the tiles
/// that its walls stood on, and the first of two gains those that they shared.
void thinWalls(Draft& draft, int storey);

/// Gives each room with thin walls the tiles that it is to gain. Its walls move out with their doors, their windows and
/// the furniture that stands against them, unless an enemy point takes cover there. A window that then looks into
/// another such room is walled up.
void enlargeRooms(Draft& draft, int number, std::span<const Marker> enemyPoints);

}  // namespace oddfloor
