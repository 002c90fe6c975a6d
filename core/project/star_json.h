#pragma once

#include "core/project/field.h"
#include "core/rules/star.h"

namespace oddfloor {

Fields starFields();

/// In order of seed.
std::vector<Star> readStars(const Json& level, const JsonPath& path, Problems& problems);

}  // namespace oddfloor
