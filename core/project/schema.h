#pragma once

#include <string>

namespace oddfloor {

/// The JSON Schema of a project file.
std::string projectSchema();
}  // namespace oddfloor
