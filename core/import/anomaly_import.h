#pragma once

#include "core/base/codecs/png.h"
#include "core/base/json_fwd.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

/// Whether an import would replace the designer's work.
bool hasPaintedMap(const LevelRules& rules);

/// Stretches the picture over the level, in place of its hand paint. Blue to purple is Space, red to yellow is Time,
/// grey is plain, and what is clear is left to the painter. Returns warnings.
Result<Problems> importAnomalyMap(Json& document, const std::string& level, const Picture& picture);

}  // namespace oddfloor
