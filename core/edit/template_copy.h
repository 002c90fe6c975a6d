#pragma once

#include <string>
#include <vector>

#include "core/base/json_fwd.h"

namespace oddfloor {

/// Copies templates of another project, with the kinds of object and themes of theirs that this one lacks. One whose
/// name is taken gets a number. Returns their names here.
std::vector<std::string> copyTemplates(Json& document, const Json& other, const std::vector<std::string>& names);

}  // namespace oddfloor
