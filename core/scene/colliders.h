#pragma once

#include <optional>

#include "core/scene/scene.h"

namespace oddfloor {

/// An upright box, in metres.
struct Collider {
    glm::dvec3 low;
    glm::dvec3 high;
};

/// `size` is along the axes of something that faces that way.
Collider boxAround(glm::dvec3 base, Dir facing, glm::dvec3 size);

/// What a body bumps into sideways. Floors, slopes and ceilings have none.
std::optional<Collider> colliderOf(const Piece& piece, const Catalog& catalog);

}  // namespace oddfloor
