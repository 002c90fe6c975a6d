#pragma once

#include "core/project/field.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

Fields levelFields();

/// There is one of each unasked kind, and the entrance decides its own doors, so their rules take less.
Fields roomRuleFields(std::string_view kind);

/// Whether it leaves out `size`, under a method that then takes the room that it needs.
bool sizesItself(const Json& level);

LevelRules readLevelRules(const std::string& name, const Json& json, Problems& problems);

/// The rules whose defaults depend on the method.
const Json& usualRulesOf(const MethodTraits& traits);

}  // namespace oddfloor
