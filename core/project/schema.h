#pragma once

#include <string>

// What the field tables publish.
namespace oddfloor {

/// The JSON Schema of a project file.
std::string projectSchema();
/// The reference page of every setting, in Markdown.
std::string rulesReference();

}  // namespace oddfloor
