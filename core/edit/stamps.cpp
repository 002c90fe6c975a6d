#include "core/edit/stamps.h"

#include "core/base/json.h"
#include "core/base/text_rows.h"
#include "core/rooms/floor_plan.h"

namespace oddfloor {
namespace {

/// One that is longer than it is wide could otherwise find another facing, and so take other tiles.
TemplateObject settled(TemplateObject object, const Grid<Structure>& tiles, const Catalog& catalog) {
    if (const Rect area = tilesOf(object, tiles, catalog); area.width != area.height)
        object.facing = facingOf(object, tiles, catalog);
    return object;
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
    drawing.tiles.fill(area, Structure::Outside);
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

void moveArea(Drawing& drawing, Rect area, Point southWest, Transform transform, const Catalog& catalog) {
    if (southWest == area.origin() && transform == Transform::Turn0) return;
    const Drawing stamp = stampOf(drawing, area, catalog);
    // An object that is only partly in the area stays, and is pointed at if it loses its floor.
    std::erase_if(drawing.objects,
                  [&](const TemplateObject& object) { return area.contains(tilesOf(object, drawing.tiles, catalog)); });
    drawing.tiles.fill(area, Structure::Outside);
    putStamp(drawing, transformed(stamp, transform, catalog), southWest, catalog);
}

Rect keptWithin(Rect area, Rect canvas) {
    area.x = std::max(std::min(area.x, canvas.endX() - area.width), canvas.x);
    area.y = std::max(std::min(area.y, canvas.endY() - area.height), canvas.y);
    return area;
}

std::string toText(const Drawing& stamp) {
    Json json{{"tiles", rowsFromGrid(stamp.tiles, kStructureGlyphs)}};
    for (const TemplateObject& object : stamp.objects) json["objects"].push_back(toJson(object));
    return formatJson(json);
}

std::optional<Drawing> parseStamp(std::string_view text) {
    Problems problems;
    Drawing stamp = readTemplate("", parseJson(text).value_or(Json()), problems).drawing;
    if (!problems.empty() || stamp.tiles.extent().empty()) return {};
    return stamp;
}

}  // namespace oddfloor
