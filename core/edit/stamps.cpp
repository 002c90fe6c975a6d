#include "core/edit/stamps.h"

#include "core/rooms/floor_plan.h"

namespace oddfloor {
namespace {

/// One that is longer than it is wide could otherwise find another facing, and so take other tiles.
TemplateObject settled(TemplateObject object, const Grid<Structure>& tiles, const Catalog& catalog) {
    if (const Rect area = tilesOf(object, tiles, catalog); area.width != area.height)
        object.facing = facingOf(object, tiles, catalog);
    return object;
}

void vacate(Grid<Structure>& tiles, Rect area) {
    const auto isBuilt = [&](Point tile) { return tiles.valueOr(tile) != Structure::Outside; };
    const bool enclosed = std::ranges::all_of(kDirs, [&](Dir side) { return allOf(area.moved(step(side)), isBuilt); });
    tiles.fill(area, enclosed ? Structure::Floor : Structure::Outside);
}

}  // namespace

Drawing stampOf(const Drawing& drawing, Rect area, const Catalog& catalog) {
    Drawing stamp{drawing.tiles.reframed(area)};
    stamp.tiles.moveTo({});
    for (const TemplateObject& object : drawing.objects)
        if (area.contains(tilesOf(object, drawing.tiles, catalog)))
            stamp.objects.emplace_back(settled(object, drawing.tiles, catalog)).at = object.at - area.origin();
    return stamp;
}

void clearArea(Drawing& drawing, Rect area, const Catalog& catalog) {
    std::erase_if(drawing.objects, [&](const TemplateObject& object) {
        return !tilesOf(object, drawing.tiles, catalog).clipped(area).empty();
    });
    vacate(drawing.tiles, area);
}

Drawing transformed(const Drawing& stamp, Transform transform, const Catalog& catalog) {
    const Size size = stamp.tiles.size();
    Drawing turned{Grid<Structure>(transformed(size, transform))};
    for (const Point tile : stamp.tiles.bounds()) turned.tiles[transformed(tile, size, transform)] = stamp.tiles[tile];
    for (const TemplateObject& object : stamp.objects) {
        TemplateObject& moved = turned.objects.emplace_back(settled(object, stamp.tiles, catalog));
        moved.at = transformed(tilesOf(object, stamp.tiles, catalog), size, transform).origin();
        if (moved.facing) moved.facing = transformed(*moved.facing, transform);
    }
    return turned;
}

void putStamp(Drawing& drawing, const Drawing& stamp, Point southWest, const Catalog& catalog) {
    std::vector<Point> covered;
    for (const Point tile : stamp.tiles.bounds())
        if (stamp.tiles[tile] != Structure::Outside && drawing.tiles.contains(tile + southWest))
            covered.push_back(tile + southWest);
    eraseObjects(drawing, covered, catalog);
    for (const Point tile : covered) drawing.tiles[tile] = stamp.tiles[tile - southWest];
    for (TemplateObject object : stamp.objects) {
        object.at = object.at + southWest;
        if (drawing.tiles.bounds().contains(tilesOf(object, drawing.tiles, catalog)))
            drawing.objects.push_back(std::move(object));
    }
}

Drawing Floating::putDown(const Catalog& catalog) const {
    Drawing drawing = ground;
    putStamp(drawing, stamp, at, catalog);
    return drawing;
}

Floating lift(const Drawing& drawing, Rect area, const Catalog& catalog) {
    Floating lifted{drawing, stampOf(drawing, area, catalog), area.origin()};
    std::erase_if(lifted.ground.objects,
                  [&](const TemplateObject& object) { return area.contains(tilesOf(object, drawing.tiles, catalog)); });
    vacate(lifted.ground.tiles, area);
    return lifted;
}

Rect keptWithin(Rect area, Rect canvas) {
    area.x = std::max(std::min(area.x, canvas.endX() - area.width), canvas.x);
    area.y = std::max(std::min(area.y, canvas.endY() - area.height), canvas.y);
    return area;
}

}  // namespace oddfloor
