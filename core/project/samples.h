#pragma once

#include "core/base/problem.h"

namespace oddfloor {

/// The built-in samples; the first is the one that the editor opens on.
std::vector<std::string> sampleNames();
Result<std::string> sampleText(std::string_view name);

}  // namespace oddfloor
