#include "widgets/canvas/template_strokes.h"

#include <set>

#include "core/rooms/floor_plan.h"

namespace oddfloor {
namespace {

class Brush {
public:
    Brush(const Mirrors& mirrors, Transform side, Drawing& drawing, const Catalog& catalog)
        : about_(mirrors.about), side_(side), drawing_(drawing), catalog_(catalog) {}

    std::vector<Point> mirrored(Points tiles) const {
        std::vector<Point> images;
        for (const Point tile : tiles)
            if (const Point image = mirrored(Rect::at(tile)).origin(); drawing_.tiles.contains(image))
                images.push_back(image);
        return images;
    }

    /// Copies are laid edge to edge from where the stroke began, as a pattern is.
    void stamp(const Drawing& stamp, const Stroke& stroke) const {
        const Drawing turned = transformed(stamp, side_, catalog_);
        const Point first = stampCornerAt(stamp, stroke.start(), drawing_.tiles.bounds());
        const Size size = stamp.tiles.size();
        const auto snapped = [](int offset, int step) {
            return static_cast<int>(std::floor(1.0 * offset / step)) * step;
        };
        std::set<Point> corners;
        for (const Point tile : stroke.points())
            corners.insert(first +
                           Point{snapped(tile.x - first.x, size.width), snapped(tile.y - first.y, size.height)});
        for (const Point corner : corners)
            putStamp(drawing_, turned, mirrored(Rect::at(corner, size)).origin(), catalog_);
    }

    void place(TemplateObject object, Points tiles) const {
        if (side_ == Transform::Turn0) return paintObjects(drawing_, tiles, object, catalog_);
        for (const TemplateObject& placed : std::vector(drawing_.objects)) {
            if (placed.kind != object.kind || std::ranges::count(tiles, placed.at) == 0) continue;
            const Rect area = tilesOf(placed, drawing_.tiles, catalog_);
            // One that lies across the mirror is its own image.
            if (!mirrored(area).clipped(area).empty()) continue;
            if (placed.facing || area.width != area.height)
                object.facing = transformed(facingOf(placed, drawing_.tiles, catalog_), side_);
            paintObjects(drawing_, std::array{mirrored(area).origin()}, object, catalog_);
        }
    }

private:
    Rect mirrored(Rect tiles) const {
        return transformed(tiles.moved(about_.origin() * -1), about_.size(), side_).moved(about_.origin());
    }

    Rect about_;
    Transform side_;
    Drawing& drawing_;
    const Catalog& catalog_;
};

std::vector<Transform> sidesOf(const Mirrors& mirrors) {
    std::vector sides{Transform::Turn0};
    if (mirrors.eastWest) sides.push_back(Transform::Mirror0);
    if (mirrors.northSouth) sides.push_back(Transform::Mirror180);
    if (mirrors.eastWest && mirrors.northSouth) sides.push_back(Transform::Turn180);
    return sides;
}

}  // namespace

Point stampCornerAt(const Drawing& stamp, Point tile, Rect canvas) {
    const Rect painted = stamp.tiles.extent();
    return keptWithin(painted.moved(tile - stamp.tiles.bounds().middle()), canvas).origin() - painted.origin();
}

void applyStroke(const Stroke& stroke, const Ink& ink, const Mirrors& mirrors, Drawing& drawing,
                 const Catalog& catalog) {
    const bool erasing = stroke.tool() == Tool::Eraser;
    const std::vector<Point> tiles = stroke.points(ink == Ink(Structure::Wall));
    // All sides are one stroke, so that its first tile decides what the eraser takes.
    std::vector<Point> all;
    for (const Transform side : sidesOf(mirrors)) {
        const Brush brush(mirrors, side, drawing, catalog);
        if (const auto* stamp = std::get_if<Drawing>(&ink); stamp && !erasing)
            brush.stamp(*stamp, stroke);
        else if (const auto* object = std::get_if<TemplateObject>(&ink); object && !erasing)
            brush.place(*object, tiles);
        else
            std::ranges::copy(brush.mirrored(tiles), std::back_inserter(all));
    }
    if (!all.empty()) paintWith(ink, erasing, all, drawing, catalog);
}

}  // namespace oddfloor
