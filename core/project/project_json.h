#pragma once

#include "core/project/field.h"
#include "core/rules/project.h"

namespace oddfloor {

Fields projectFields();

Project readProject(const Json& document);

}  // namespace oddfloor
