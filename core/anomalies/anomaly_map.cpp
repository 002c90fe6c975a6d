#include "core/anomalies/anomaly_map.h"

#include "core/anomalies/blobs.h"
#include "core/anomalies/shares.h"

namespace oddfloor {

Grid<Anomaly> paintAnomalies(const Level& level, const LevelRules& levelRules, StreamKey key) {
    const AnomalyRules& rules = levelRules.anomalies;
    Grid<Anomaly> map(level.size);
    if (rules.painter == Painter::Blobs) paintBlobs(map, level.corridors, rules, key);
    if (rules.painter == Painter::Noise) paintNoise(map, rules, key);
    if (rules.painter == Painter::Bands) paintBands(map, rules, key);
    if (rules.painter == Painter::Distance) paintByDistance(map, {levelRules.anchor, 0}, rules, key);
    for (const Point cell : rules.map.bounds().clipped(map.bounds()))
        if (const auto anomaly = anomalyOf(rules.map[cell])) map[cell] = *anomaly;
    return map;
}

}  // namespace oddfloor
