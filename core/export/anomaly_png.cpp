#include "core/export/anomaly_png.h"

#include "core/base/codecs/png.h"
#include "core/generate/generate.h"
#include "core/nav/tile_map.h"
#include "core/plan/plan.h"

namespace oddfloor {
namespace {

/// How opaque the level is under the hand paint.
constexpr uint8_t kBuilt = 110;
constexpr uint8_t kEmpty = 40;

void traceFaintly(Picture& picture, const Level& level) {
    const TileMap map(level);
    for (const Point cell : picture.bounds()) {
        const bool empty = allOf(tilesOf(cell), [&](Point tile) { return map[tile].space == TileMap::kNoSpace; });
        const Anomaly anomaly = level.anomalies.valueOr(cell);
        picture[cell] = {anomaly == Anomaly::Plain && !empty ? inkOf(Structure::Wall) : inkOf(anomaly),
                         empty ? kEmpty : kBuilt};
    }
}

}  // namespace

std::string toAnomalyPng(const Level& level) {
    Picture picture(Rect::at({}, level.size).united({0, 0, 1, 1}));
    for (const Point cell : picture.bounds()) picture[cell] = {inkOf(level.anomalies.valueOr(cell)), UINT8_MAX};
    return toPng(picture);
}

bool isAnomalyPicture(const Picture& picture) {
    return std::ranges::all_of(picture.values(), [](Pixel pixel) {
        const bool isFaint = pixel.alpha == kBuilt || pixel.alpha == kEmpty;
        return isFaint || std::ranges::any_of(valuesOf<Anomaly>(), [&](Anomaly one) {
                   return pixel == Pixel{inkOf(one), UINT8_MAX};
               });
    });
}

std::string toPaintPng(const Project& project, const LevelRules& rules) {
    if (rules.kept) return toAnomalyPng(rules.kept->level);
    const Level level = generate(project, rules, rules.seed).level;
    Picture picture(rules.isSized ? Rect::at({}, rules.size)
                                  : rules.anomalies.map.bounds().united(Rect::at({}, level.size)).united({0, 0, 1, 1}));
    traceFaintly(picture, level);
    for (const Point cell : picture.bounds())
        if (const auto anomaly = anomalyOf(rules.anomalies.map.valueOr(cell)))
            picture[cell] = {inkOf(*anomaly), UINT8_MAX};
    return toPng(picture);
}

}  // namespace oddfloor
