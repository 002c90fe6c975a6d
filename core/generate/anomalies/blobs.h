#pragma once

#include "core/base/random.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

/// Centres each blob on the corridor nearest to a place drawn at random: none is spent on empty cells, and a small
/// change to the layout moves it little.
void paintBlobs(Grid<Anomaly>& map, const Storey& storey, const AnomalyRules& rules, StreamKey key);

}  // namespace oddfloor
