#pragma once

#include "core/base/random.h"
#include "core/rules/level_rules.h"

// The painters that give Space and Time exact shares of the matrix. Space that is there already stays, and counts.
namespace oddfloor {

void paintNoise(Grid<Anomaly>& map, const AnomalyRules& rules, StreamKey key);
/// Stripes of Space and Time in turn, running one of four ways.
void paintBands(Grid<Anomaly>& map, const AnomalyRules& rules, StreamKey key);
/// The cells farthest from `start`, with a ragged edge, in patches of both.
void paintByDistance(Grid<Anomaly>& map, Point start, const AnomalyRules& rules, StreamKey key);

}  // namespace oddfloor
