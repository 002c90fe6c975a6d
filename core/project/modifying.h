#pragma once

#include "core/base/json.h"
#include "core/rules/campaign.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

/// The rules that a modifier can change, with those of these kinds of room.
std::vector<std::string> changeablePaths(const std::vector<std::string>& kinds);

/// Paths that name no rule, and values that their rule could never take.
Problems checkModifier(const Modifier& modifier);
Problems checkKindsOf(const Modifier& modifier, const std::vector<std::string>& kinds);
/// With its modifiers applied, and Space and Time swapped if it then says so.
LevelRules readModifiedLevel(const std::string& name, const Json& json, std::span<const Modifier> modifiers,
                             Problems& problems);

}  // namespace oddfloor
