#pragma once

#include <optional>

#include "core/scene/scene.h"

namespace oddfloor {

// A model is a kind of piece in one size: what an artist makes one asset for.

/// The size that goes by the kind's bare name.
glm::dvec3 usualSizeOf(PieceKind kind);

/// The kind, then the depth, width and height in centimetres wherever they are not the usual: "wall", "wall_h80".
std::string modelOf(const Piece& piece);

/// A piece of that model at the origin, facing east; empty if the name is no model's.
std::optional<Piece> pieceOfModel(const std::string& model, const Catalog& catalog);

/// Each kind of piece in its usual size, and each kind of object that is built as a piece.
std::vector<std::string> usualModels(const Catalog& catalog);

/// Where its origin is, in words.
std::string_view pivotOf(PieceKind kind);

/// The piece for an object of that kind, at the origin.
Piece objectPiece(const std::string& name, const ObjectKind& kind);

}  // namespace oddfloor
