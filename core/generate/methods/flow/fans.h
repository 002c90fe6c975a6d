#pragma once

#include "core/generate/methods/flow/occupancy.h"

namespace oddfloor {

/// For the ports of a room with many links: a lane from each, which ends `pitch` cells from its neighbours' so that
/// each has space for a room. No two touch. The lane of a port that is alone on its side is empty.
std::vector<Path> fanOut(Rect box, std::span<const Port> ports, int pitch);

}  // namespace oddfloor
