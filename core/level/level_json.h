#pragma once

#include "core/base/json_fwd.h"
#include "core/base/problem.h"
#include "core/level/level.h"

namespace oddfloor {

Json toJson(const KeptLevel& kept);
/// Refuses a level that could not even be drawn.
Result<KeptLevel> keptLevelFromJson(const Json& json);

Result<Catalog> catalogFromJson(const Json& json);
Json toJson(const ObjectKind& kind);
Json toJson(const Theme& theme);
Json toJson(const Property& property);
Json toJson(const Properties& properties);
std::optional<Property> propertyFromJson(const Json& json);

}  // namespace oddfloor
