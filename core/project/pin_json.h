#pragma once

#include "core/project/field.h"
#include "core/rules/pin.h"

namespace oddfloor {

Fields pinFields();

/// Of the level whose JSON is `level`, in order of id.
std::vector<Pin> readPins(const Json& level, const JsonPath& path, Problems& problems);

Json toJson(const Pin& pin);

}  // namespace oddfloor
