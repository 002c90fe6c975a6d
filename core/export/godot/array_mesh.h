#pragma once

#include "core/export/godot/tscn.h"
#include "core/scene/mesh.h"

namespace oddfloor {

/// Adds the mesh and its material to the scene, and returns the value that refers to it.
std::string addArrayMesh(Tscn& scene, const Mesh& mesh);

}  // namespace oddfloor
