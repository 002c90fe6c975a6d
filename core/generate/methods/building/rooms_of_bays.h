#pragma once

#include "core/generate/layout/method.h"
#include "core/generate/methods/building/packing.h"

namespace oddfloor {

/// Adds the rooms of one storey: those of its shafts and its bays. Space that no bay has becomes a spare room, or is
/// gained by a room beside it.
Result<void> addRoomsOfBays(std::span<const Bay> bays, const Frame& frame, int storey, const PreparedRules& prepared,
                            StreamKey key, Draft& draft);

}  // namespace oddfloor
