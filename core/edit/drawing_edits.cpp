#include "core/edit/drawing_edits.h"

#include <set>

#include "core/rooms/floor_plan.h"

namespace oddfloor {
namespace {

bool touches(Rect area, const std::set<Point>& tiles) {
    for (const Point tile : area)
        if (tiles.contains(tile)) return true;
    return false;
}

}  // namespace

void paintStructure(Drawing& drawing, Points tiles, Structure structure, const Catalog& catalog) {
    if (structure != Structure::Floor) eraseObjects(drawing, tiles, catalog);
    Rect bounds = drawing.tiles.bounds();
    for (const Point tile : tiles)
        if (structure != Structure::Outside) bounds = bounds.united(Rect::at(tile));
    drawing.tiles = drawing.tiles.reframed(bounds);
    for (const Point tile : tiles) drawing.tiles.fill(Rect::at(tile), structure);
}

void paintObjects(Drawing& drawing, Points tiles, TemplateObject object, const Catalog& catalog) {
    std::set<Point> taken;
    std::vector<TemplateObject> placed;
    for (const Point tile : tiles) {
        object.at = tile;
        const Rect area = tilesOf(object, drawing.tiles, catalog);
        if (!standsOnFloor(area, drawing.tiles) || touches(area, taken)) continue;
        for (const Point covered : area) taken.insert(covered);
        placed.push_back(object);
    }
    std::erase_if(drawing.objects, [&](const TemplateObject& old) {
        const bool stays = std::erase(placed, old) > 0;
        return !stays && layerOf(old, catalog) == layerOf(object, catalog) &&
               touches(tilesOf(old, drawing.tiles, catalog), taken);
    });
    drawing.objects.insert(drawing.objects.end(), placed.begin(), placed.end());
}

bool eraseObjects(Drawing& drawing, Points tiles, const Catalog& catalog) {
    const std::set<Point> erased(tiles.begin(), tiles.end());
    return std::erase_if(drawing.objects, [&](const TemplateObject& object) {
               return touches(tilesOf(object, drawing.tiles, catalog), erased);
           }) > 0;
}

void erase(Drawing& drawing, Points tiles, const Catalog& catalog) {
    if (!tiles.empty() && eraseObjects(drawing, tiles.first(1), catalog))
        eraseObjects(drawing, tiles, catalog);
    else
        paintStructure(drawing, tiles, Structure::Outside, catalog);
}

std::optional<Door> doorThrough(const Drawing& drawing, Point tile, Point gridOffset, const Catalog& catalog) {
    const FloorPlan plan = planFloor(drawing, catalog);
    for (const Dir facing : kDirs) {
        const auto opens = [&](Point wall) {
            return isWallOrDoor(drawing.tiles.valueOr(wall)) && plan.isOpen(wall + opposite(facing)) &&
                   drawing.tiles.valueOr(wall + facing) == Structure::Outside && isInWall(drawing.tiles, wall, facing);
        };
        if (!opens(tile)) continue;
        const Point along = runsNorthSouth(facing) ? Point{1, 0} : Point{0, 1};
        const Point partner =
            cellOf(tile + gridOffset + along) == cellOf(tile + gridOffset) ? tile + along : tile - along;
        return Door{.tiles = Rect::spanning(tile, opens(partner) ? partner : tile), .facing = facing};
    }
    return {};
}

}  // namespace oddfloor
