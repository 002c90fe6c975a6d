#pragma once

#include "core/project/field_table.h"
#include "core/project/level_rules.h"

namespace oddfloor {

/// Every rule of a level, in the order of the form and of the reference page.
const FieldTable<LevelRules>& levelTable();

}  // namespace oddfloor
