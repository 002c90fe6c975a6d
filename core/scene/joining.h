#pragma once

#include "core/scene/scene.h"

namespace oddfloor {

/// Joins floors, ceilings, walls and the like that continue each other into larger pieces, which need fewer triangles.
/// Those keep the id and the shade of their first. Seams are left as they are, so that a texture lies alike in both
/// copies.
void joinPieces(std::vector<Piece>& pieces, const LevelMap& map);

}  // namespace oddfloor
