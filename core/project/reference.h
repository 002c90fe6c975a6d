#pragma once

#include <string>

namespace oddfloor {

/// The reference page of every setting, in Markdown.
std::string rulesReference();

}  // namespace oddfloor
