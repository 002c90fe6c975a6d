#pragma once

#include "core/level/seams.h"
#include "core/level/triggers.h"

namespace oddfloor {

// What follows from stairs or a lift. Stairs are a dog-leg: who walks in climbs on the right to a half landing, and
// turns left to climb on. The lower storey has the right half of that, and the upper storey the left.

/// From one floor to the next, for corridors of that height.
int storeyHeightFor(int corridorHeight);

/// The tiles across and deep of stairs that climb `height`, with flights that are `width` tiles wide.
Size stairsSizeFor(int height, int width);

inline constexpr Size kLiftCar{2, 2};

/// The rest of this file may be asked only about connectors that are.
bool isWellFormed(const Connector& connector);

/// The flight that leaves one of their two storeys, with its half of the landing.
Rect halfOn(const Connector& stairs, int storey);

/// Across the half landing, towards the other storey.
Gate gateOn(const Connector& stairs, int storey);

/// The surfaces of halfOn().
std::vector<Stack> flightOn(const Connector& stairs, int storey, const Level& level);

/// The walls between the flights and round the shaft, on the sides where `room` has none.
std::vector<ThinWall> wallsOf(const Connector& connector, const Room& room);

/// The floor before its open side.
inline Rect apronOf(const Connector& connector) {
    return edgeOf(connector.tiles, connector.facing).moved(step(connector.facing));
}

}  // namespace oddfloor
