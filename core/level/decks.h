#pragma once

#include <functional>

#include "core/level/seams.h"

// The catwalks and stairs of a room are objects, from which their surfaces and railings follow.

namespace oddfloor {

inline constexpr int kDeckHeight = 240;
inline constexpr int kDeckThickness = 20;
inline constexpr int kRailingHeight = 100;
/// Of each tile of stairs, so that a flight is three tiles long.
inline constexpr int kFlightRise = 80;
/// With headroom over a catwalk.
inline constexpr int kLowestRoomWithDeck = kDeckHeight + 200;

/// `ceilingAt` gives the height of the room at a tile, and 0 where there is no floor.
Construction decksOf(const Storey& storey, const Catalog& catalog, const std::function<int(Point)>& ceilingAt);

}  // namespace oddfloor
