#include "core/import/anomaly_import.h"

#include <fmt/format.h>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/text_rows.h"
#include "core/edit/kept/keep.h"
#include "core/project/project_json.h"

namespace oddfloor {
namespace {

/// Empty for green, which is as far from Space as from Time.
std::optional<Paint> paintOf(Pixel pixel) {
    constexpr int kLeastChroma = 48;
    const auto [red, green, blue] = pixel.colour;
    const auto [low, high] = std::minmax({red, green, blue});
    if (pixel.alpha <= UINT8_MAX / 2) return Paint::None;
    if (high - low < kLeastChroma) return Paint::Plain;
    if (green > std::max(red, blue) + (high - low) / 4) return {};
    return blue > low + (high - low) / 2 ? Paint::Space : Paint::Time;
}

Result<Grid<Paint>> paintFrom(const Picture& picture, Size cells) {
    Grid<Paint> map(cells);
    const Size size = picture.size();
    for (const Point cell : map.bounds()) {
        const Point at{(2 * cell.x + 1) * size.width / (2 * cells.width),
                       (2 * cell.y + 1) * size.height / (2 * cells.height)};
        const auto paint = paintOf(picture[at]);
        if (!paint)
            return failure("unknown_colour", {},
                           fmt::format("The pixel {} from the top left is {}, which is no anomaly's colour.",
                                       toText(Point{at.x, size.height - 1 - at.y}), toText(picture[at].colour)),
                           "Paint Space in purple or blue, Time in yellow or red, and plain in white or black.");
        map[cell] = *paint;
    }
    return map;
}

void writePaint(Json& document, const LevelRules& rules, int storey, const Grid<Paint>& map) {
    const JsonPath path = below(levelPath(rules.name), paintKeyOf(storey));
    if (const Rect painted = map.extent(); rules.kept)
        editKept(document, rules.name, [&](KeptLevel& kept) {
            for (const Point cell : painted)
                if (const auto anomaly = anomalyOf(map[cell]))
                    kept.level.storeys[storey].anomalies.fill(Rect::at(cell), *anomaly);
        });
    else if (painted.empty())
        eraseAt(document, path);
    else
        setAt(document, path, rowsFromGrid(map.reframed({0, 0, painted.endX(), painted.endY()}), kPaintGlyphs));
}

}  // namespace

bool hasPaintedMap(const LevelRules& rules) {
    return rules.kept || rules.anomalies.hasHandPaint();
}

Result<Problems> importAnomalyMap(Json& document, const std::string& level, const Picture& picture) {
    const Project project = readProject(document);
    const LevelRules& rules = *project.findLevel(level);
    const Size size = picture.size();
    const int storeys = rules.kept ? rules.kept->level.storeyCount() : rules.storeys.count;
    const Size each = rules.kept      ? rules.kept->level.size
                      : rules.isSized ? rules.size
                                      : Size{size.width, std::max(size.height / storeys, 1)};
    const Size cells{each.width, each.height * storeys};
    if (std::max(each.width, each.height) > kLargestLevelSide)
        return failure(
            "past_limit", {},
            fmt::format("The level has no size, so each pixel is a cell, and a side may be {}.", kLargestLevelSide),
            "Scale the picture down.");
    const Result<Grid<Paint>> map = paintFrom(picture, cells);
    if (!map) return tl::unexpected(map.error());

    const JsonPath path = below(levelPath(level), "anomalies.map");
    for (int storey = 0; storey < storeys; ++storey) {
        Grid<Paint> own = map->reframed(Rect::at({0, storey * each.height}, each));
        own.moveTo({});
        writePaint(document, rules, storey, own);
    }

    Problems warnings;
    if (size.width * cells.height != size.height * cells.width)
        warnings.push_back(warning(
            "picture_stretched", {path},
            fmt::format("The picture is {} pixels, and was stretched over {} cells.", toText(size), toText(cells)),
            "To keep its shapes, give it the level's proportions."));
    if (!rules.kept && rules.anomalies.painter != Painter::None && std::ranges::count(map->values(), Paint::None) == 0)
        warnings.push_back(warning("picture_covers_all", {path},
                                   "The picture paints every cell, so all seeds now have this map, and their seams "
                                   "must find a place in its Space.",
                                   "To leave cells to the painter, erase them in the picture."));
    return warnings;
}

}  // namespace oddfloor
