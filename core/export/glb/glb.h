#pragma once

#include "core/export/glb/glb_file.h"
#include "core/scene/mesh.h"

namespace oddfloor {

std::string toGlb(const Level& level);

/// One node with one mesh, which is what an engine imports as one asset.
std::string toGlb(const std::string& name, const std::vector<Mesh>& meshes);

}  // namespace oddfloor
