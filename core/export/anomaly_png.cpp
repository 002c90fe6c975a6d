#include "core/export/anomaly_png.h"

#include "core/export/png.h"
#include "core/plan/plan.h"

namespace oddfloor {

std::string toAnomalyPng(const Level& level) {
    Picture picture(Rect::at({}, level.size).united({0, 0, 1, 1}));
    for (const Point cell : picture.bounds()) picture[cell] = {inkOf(level.anomalies.valueOr(cell)), UINT8_MAX};
    return toPng(picture);
}

std::string toPaintPng(const LevelRules& rules) {
    if (rules.kept) return toAnomalyPng(rules.kept->level);
    Picture picture(rules.isSized ? Rect::at({}, rules.size) : rules.anomalies.map.bounds().united({0, 0, 1, 1}));
    for (const Point cell : picture.bounds())
        if (const auto anomaly = anomalyOf(rules.anomalies.map.valueOr(cell)))
            picture[cell] = {inkOf(*anomaly), UINT8_MAX};
    return toPng(picture);
}

}  // namespace oddfloor
