#pragma once

#include "core/generate/methods/building/frame.h"

namespace oddfloor {

/// The part of a row that one room has.
struct Bay {
    Row row{};
    /// Null for space that is left over.
    const Tenant* tenant = nullptr;
    /// Null over a room that rises from a storey below.
    const Stance* stance = nullptr;
    /// From the bay's low end to the room.
    int offset = 0;

    Point origin() const { return stance->originIn(row, offset); }
};

/// For each storey.
using Bays = std::vector<std::vector<Bay>>;

/// Divides the frame's rows among the tenants, which must outlive the result. Rooms that stretch take up what they can
/// of the rest.
Result<Bays> packRows(const Frame& frame, const Tenants& tenants, const LevelRules& rules, StreamKey key);

}  // namespace oddfloor
