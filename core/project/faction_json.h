#pragma once

#include "core/project/field.h"
#include "core/rules/faction.h"

namespace oddfloor {

Fields factionFields();

Faction readFaction(const std::string& name, const Json& json, Problems& problems);

}  // namespace oddfloor
