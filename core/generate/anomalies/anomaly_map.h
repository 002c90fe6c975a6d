#pragma once

#include "core/base/random.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

/// The painter's work with the hand paint on top, for a level whose corridors and seams are laid.
Grid<Anomaly> paintAnomalies(const Level& level, int storey, const LevelRules& levelRules, StreamKey key);

}  // namespace oddfloor
