#pragma once

#include "core/plan/plan.h"

namespace oddfloor {

/// That of its first lock, or else of its sort.
Colour inkOf(const Latch& latch);
/// A bar in the colours of its keys, an arrow the way that it opens, and dashes of wall if it is secret.
void addLatch(Shapes& shapes, const Door& door);
/// Of every door, with their legend.
void addLatches(Plan& plan, const TileMap& map);

}  // namespace oddfloor
