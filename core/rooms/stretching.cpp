#include "core/rooms/stretching.h"

#include <set>

#include "core/rooms/floor_plan.h"

namespace oddfloor {
namespace {

/// Marked columns, or rows, that lie side by side, and how often they repeat.
struct Band {
    int first;
    int count;
    int repeats = 0;
};

/// From the last to the first, so that a band that repeats moves none of those still to come.
std::vector<Band> bandsOf(const std::vector<int>& marks, int extent, int repeats) {
    std::vector<Band> bands;
    for (const int mark : std::set(marks.begin(), marks.end())) {
        if (mark >= extent) break;
        if (bands.empty() || bands.back().first + bands.back().count != mark) bands.push_back({mark, 0});
        ++bands.back().count;
    }
    for (int turn = 0; turn < repeats && !bands.empty(); ++turn) ++bands[turn % bands.size()].repeats;
    std::ranges::reverse(bands);
    return bands;
}

void repeat(Drawing& drawing, int Point::*axis, Band band, const Catalog& catalog) {
    const int end = band.first + band.count;
    const int added = band.count * band.repeats;
    Point size{drawing.tiles.size().width, drawing.tiles.size().height};
    size.*axis += added;
    Drawing longer{Grid<Structure>(Size{size.x, size.y})};
    for (const Point tile : longer.tiles.bounds()) {
        Point source = tile;
        if (int& at = source.*axis; at >= end)
            at = at < end + added ? band.first + (at - end) % band.count : at - added;
        longer.tiles[tile] = drawing.tiles[source];
    }

    for (const TemplateObject& object : drawing.objects) {
        const Rect tiles = tilesOf(object, drawing.tiles, catalog);
        const bool goesOn = Point{tiles.endX(), tiles.endY()}.*axis > end;
        const bool beginsWithin = object.at.*axis >= band.first;
        longer.objects.emplace_back(object).at.*axis += beginsWithin && goesOn ? added : 0;
        for (int copy = 1; copy <= band.repeats && beginsWithin && !goesOn; ++copy) {
            TemplateObject& again = longer.objects.emplace_back(object);
            again.at.*axis += copy * band.count;
            if (!again.spot.empty()) again.spot += '/' + std::to_string(band.first + copy * band.count);
        }
    }
    for (const SlotMark& mark : drawing.marks)
        longer.marks.emplace_back(mark).at.*axis += mark.at.*axis >= end ? added : 0;
    drawing = std::move(longer);
}

}  // namespace

Drawing stretched(Drawing drawing, const Stretching& stretching, Point repeats, const Catalog& catalog) {
    if (repeats == Point{}) return drawing;
    // Each keeps the facing that it has as painted.
    for (TemplateObject& object : drawing.objects) object.facing = facingOf(object, drawing.tiles, catalog);

    const Size size = drawing.tiles.size();
    for (const auto& [axis, bands] : {std::pair{&Point::x, bandsOf(stretching.columns, size.width, repeats.x)},
                                      {&Point::y, bandsOf(stretching.rows, size.height, repeats.y)}})
        for (const Band& band : bands) repeat(drawing, axis, band, catalog);
    return drawing;
}

}  // namespace oddfloor
