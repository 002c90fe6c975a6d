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

/// The pictures of the storeys in one, from the ground's at its foot.
template <class Draw>
std::string toStackedPng(Size cells, int storeys, Draw draw) {
    const Rect each = Rect::at({}, cells).united({0, 0, 1, 1});
    Picture all(Size{each.width, each.height * storeys});
    for (int storey = 0; storey < storeys; ++storey) {
        Picture picture(each);
        draw(picture, storey);
        for (const Point cell : each) all[cell + Point{0, storey * each.height}] = picture[cell];
    }
    return toPng(all);
}

void traceFaintly(Picture& picture, const TileMap& map) {
    for (const Point cell : picture.bounds()) {
        const bool empty = allOf(tilesOf(cell), [&](Point tile) { return map[tile].space == TileMap::kNoSpace; });
        const Anomaly anomaly = map.storey().anomalies.valueOr(cell);
        picture[cell] = {anomaly == Anomaly::Plain && !empty ? inkOf(Structure::Wall) : inkOf(anomaly),
                         empty ? kEmpty : kBuilt};
    }
}

}  // namespace

std::string toAnomalyPng(const Level& level) {
    return toStackedPng(level.size, level.storeyCount(), [&](Picture& picture, int storey) {
        for (const Point cell : picture.bounds())
            picture[cell] = {inkOf(level.storeys[storey].anomalies.valueOr(cell)), UINT8_MAX};
    });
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
    Rect cells = Rect::at({}, rules.isSized ? rules.size : level.size);
    for (const Grid<Paint>& paint : rules.anomalies.maps)
        if (!rules.isSized) cells = cells.united(paint.bounds());
    return toStackedPng(cells.size(), rules.storeys.count, [&](Picture& picture, int storey) {
        if (storey < level.storeyCount()) traceFaintly(picture, TileMap(level, storey));
        for (const Point cell : picture.bounds())
            if (const auto anomaly = anomalyOf(rules.anomalies.paintAt(storey, cell)))
                picture[cell] = {inkOf(*anomaly), UINT8_MAX};
    });
}

}  // namespace oddfloor
