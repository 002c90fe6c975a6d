#include "core/generate/anomalies/anomaly_map.h"

#include "core/generate/anomalies/blobs.h"
#include "core/generate/anomalies/shares.h"
#include "core/level/seams.h"
#include "core/nav/route.h"

namespace oddfloor {
namespace {

/// A rounded patch over each seam that hand paint does not cover already.
void paintSeams(Grid<Anomaly>& map, const Storey& storey, const AnomalyRules& rules) {
    for (const Seam& seam : storey.seams)
        for (const Point cell : cellsOf(seam))
            if (rules.paintAt(0, cell) != Paint::Space)
                for (const Point near : Rect::at(cell).grown(2).clipped(map.bounds()))
                    if (manhattan(near, cell) <= 2) map[near] = Anomaly::Space;
}

}  // namespace

Grid<Anomaly> paintAnomalies(const Level& level, int storey, const LevelRules& levelRules, StreamKey key) {
    const AnomalyRules& rules = levelRules.anomalies;
    Grid<Anomaly> map(level.size);
    paintSeams(map, level.storeys[storey], rules);
    if (rules.painter == Painter::Blobs) paintBlobs(map, level.storeys[storey], rules, key);
    if (rules.painter == Painter::Noise) paintNoise(map, rules, key);
    if (rules.painter == Painter::Bands) paintBands(map, rules, key);
    if (rules.painter == Painter::Distance)
        paintByDistance(map,
                        levelRules.traits.hasAnchor ? Point{levelRules.anchor, 0}
                                                    : cellOf(locationOf(level, MarkerKind::Start)->spot.tile),
                        rules, key);
    for (const Point cell : rules.maps[storey].bounds().clipped(map.bounds()))
        if (const auto anomaly = anomalyOf(rules.maps[storey][cell])) map[cell] = *anomaly;
    return map;
}

}  // namespace oddfloor
