#include "core/generate/anomalies/anomaly_map.h"

#include "core/generate/anomalies/blobs.h"
#include "core/generate/anomalies/shares.h"
#include "core/level/seams.h"
#include "core/level/storeys.h"
#include "core/nav/route.h"

namespace oddfloor {
namespace {

/// A rounded patch over each seam that shows itself, where hand paint does not cover it already.
void paintSeams(Grid<Anomaly>& map, const Level& level, int storey, const LevelRules& rules) {
    const auto paintRound = [&](Point cell) {
        if (rules.anomalies.paintAt(storey, cell) == Paint::Space) return;
        for (const Point near : Rect::at(cell).grown(2).clipped(map.bounds()))
            if (manhattan(near, cell) <= 2) map[near] = Anomaly::Space;
    };
    for (const auto& seam : everyOf(level, &Storey::seams)) {
        if (seam->disguised) continue;
        if (seam.storey == storey) std::ranges::for_each(cellsOf(*seam), paintRound);
        // The portal of a link asks for no Space.
        if (seam->portals.empty() || (rules.anomalies.painter == Painter::None && !rules.placesSeam(seam->id)))
            continue;
        for (const PortalEnd& end : entrancesOf(*seam, seam.storey))
            if (end.storey == storey) paintRound(cellOf(end.tiles.origin()));
    }
}

}  // namespace

Grid<Anomaly> paintAnomalies(const Level& level, int storey, const LevelRules& levelRules, StreamKey key) {
    const AnomalyRules& rules = levelRules.anomalies;
    Grid<Anomaly> map(level.size);
    paintSeams(map, level, storey, levelRules);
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
