#pragma once

#include "core/generate/layout/method.h"

// The Matrix Method: rooms are scattered over a matrix of cells, each with a margin for corridors.
namespace oddfloor {

Result<void> narrowToMatrix(const LevelRules& rules, const RoomTemplate& room, std::vector<CellPlacement>& placements);
Problems checkMatrix(const PreparedRules& prepared);

/// Its remedy names a size at which rooms that need `cells` with their margins can still be scattered.
Problem crowding(Place place, std::string message, const LevelRules& rules, int64_t cells, const std::string& kind);

extern const LayoutMethod kMatrixMethod;

}  // namespace oddfloor
