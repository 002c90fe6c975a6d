#pragma once

#include "core/base/files.h"
#include "core/kit/assets/engine_project.h"
#include "core/rules/project.h"

namespace oddfloor {

// Sets of files that go into a folder of the designer's, by their paths in it.

OutputFiles engineScripts(Engine engine);

/// A .glb of each usual model, of each other that the project's levels have, and of each painted room, with a list.
OutputFiles starterKit(const Project& project);

/// Takes out those that would replace what may be someone's work, and returns their paths.
std::vector<std::string> spareEditedFiles(const std::filesystem::path& folder, OutputFiles& files);

}  // namespace oddfloor
