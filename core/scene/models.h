#pragma once

#include "core/scene/scene.h"

namespace oddfloor {

/// At the origin, facing east.
Piece pieceOf(const Model& model);
/// The name of its model.
std::string modelOf(const Piece& piece);
/// Where its origin is, in words.
std::string_view pivotOf(PieceKind kind);

}  // namespace oddfloor
