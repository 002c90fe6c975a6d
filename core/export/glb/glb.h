#pragma once

#include "core/scene/mesh.h"

namespace oddfloor {

/// From east, north and up to the axes of glTF and of Godot. It is a turn about x, so winding is kept.
template <class Vector>
Vector toYUp(Vector value) {
    return {value.x, value.z, 0 - value.y};
}

std::string toGlb(const Level& level);

/// One node with one mesh, which is what an engine imports as one asset.
std::string toGlb(const std::string& name, const std::vector<Mesh>& meshes);

}  // namespace oddfloor
