#pragma once

#include "core/project/field.h"
#include "core/rules/kit.h"

namespace oddfloor {

Fields kitFields();

/// The first names the row's subject.
Fields kitRowFields(KitList list);

Kit readKit(const std::string& name, const Json& json, Problems& problems);

}  // namespace oddfloor
