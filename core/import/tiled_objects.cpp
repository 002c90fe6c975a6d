#include "core/import/tiled_objects.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "core/import/tiled_values.h"

namespace oddfloor {
namespace {

using glm::dvec2;

dvec2 pairIn(const Json& owner, const char* x, const char* y) {
    return {numberIn(owner, x), numberIn(owner, y)};
}

/// How far across and down a tile object its position lies.
dvec2 anchorOf(const Json& tileset) {
    const std::string alignment = textIn(tileset, "objectalignment");
    if (alignment.empty() || alignment == "unspecified") return {0, 1};
    const auto share = [](bool first, bool last) { return 0.5 + (last ? 0.5 : 0) - (first ? 0.5 : 0); };
    return {share(alignment.ends_with("left"), alignment.ends_with("right")),
            share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

Outline boxAt(dvec2 corner, dvec2 size) {
    return {corner, corner + dvec2(size.x, 0), corner + size, corner + dvec2(0, size.y)};
}

/// From its position, before it is turned.
Outline unturnedOutline(const Json& object, const Json* tileset) {
    dvec2 size = pairIn(object, "width", "height");
    if (tileset) {
        const dvec2 tile = glm::max(pairIn(*tileset, "tilewidth", "tileheight"), 1.0);
        if (size == dvec2(0)) size = tile;
        const dvec2 offset = pairIn(tileset->value("tileoffset", Json()), "x", "y");
        return boxAt(offset * size / tile - anchorOf(*tileset) * size, size);
    }
    Outline corners;
    for (const char* shape : {"polygon", "polyline"})
        for (const Json& point : listIn(object, shape)) corners.push_back(pairIn(point, "x", "y"));
    for (int degrees = 0; degrees < 360 && numberIn(object, "ellipse") != 0; degrees += 10) {
        const double angle = glm::radians(1.0 * degrees);
        corners.push_back(size / 2.0 * dvec2(1 + std::cos(angle), 1 + std::sin(angle)));
    }
    return corners.empty() ? boxAt({}, size) : corners;
}

std::pair<dvec2, dvec2> boundsOfOutline(const Outline& outline) {
    std::pair bounds{outline.front(), outline.front()};
    for (const dvec2 corner : outline) bounds = {glm::min(bounds.first, corner), glm::max(bounds.second, corner)};
    return bounds;
}

Point cellAt(dvec2 point) {
    return {bounded(point.x), bounded(point.y)};
}

bool encloses(const Outline& outline, dvec2 point) {
    bool inside = false;
    for (dvec2 from = outline.back(); const dvec2 to : outline) {
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y))
            inside = !inside;
        from = to;
    }
    return inside;
}

bool passesNear(const Outline& path, dvec2 point) {
    return path.end() != std::ranges::adjacent_find(path, [&](dvec2 from, dvec2 to) {
               const dvec2 way = to - from;
               const double along = glm::dot(point - from, way) / std::max(glm::dot(way, way), 1e-9);
               const dvec2 off = from + way * glm::clamp(along, 0.0, 1.0) - point;
               return cellAt(off + 0.5) == Point{};
           });
}

}  // namespace

Outline outlineOf(const Json& object, const Json* tileset) {
    const double angle = glm::radians(numberIn(object, "rotation"));
    Outline outline = unturnedOutline(object, tileset);
    for (dvec2& corner : outline) {
        const dvec2 turned(corner.x * std::cos(angle) - corner.y * std::sin(angle),
                           corner.x * std::sin(angle) + corner.y * std::cos(angle));
        // A quarter turn must land on the very pixel.
        corner = pairIn(object, "x", "y") + glm::round(turned * 1024.0) / 1024.0;
    }
    return outline;
}

Point southWestOf(const Outline& outline) {
    const auto [low, high] = boundsOfOutline(outline);
    // The middle of that tile, or of all of the object if it is smaller.
    const dvec2 half = glm::min(high - low, 1.0) / 2.0;
    return cellAt({low.x + half.x, high.y - half.y});
}

std::vector<Point> cellsUnder(const SourceObject& object, Rect area) {
    const auto [low, high] = boundsOfOutline(object.outline);
    const dvec2 half = object.isLine ? dvec2(0) : glm::min(high - low, 1.0) / 2.0;
    const bool isThin = std::min(high.x - low.x, high.y - low.y) <= 1;
    const Rect around = Rect::spanning(cellAt(low + half), cellAt(high - half));
    std::vector<Point> cells;
    for (const Point cell : around.clipped(area)) {
        const dvec2 middle(cell.x + 0.5, cell.y + 0.5);
        if (object.isLine ? passesNear(object.outline, middle) : isThin || encloses(object.outline, middle))
            cells.push_back(cell);
    }
    return cells;
}

}  // namespace oddfloor
