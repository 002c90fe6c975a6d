#include "widgets/canvas/drawing_shapes.h"

#include "core/rooms/floor_plan.h"

namespace oddfloor {

void addTemplateObject(Shapes& shapes, const TemplateObject& object, const Grid<Structure>& tiles,
                       const Catalog& catalog) {
    const double opacity = object.chance == kAlways && object.spot.empty() ? 1 : 0.55;
    const Dir facing = facingOf(object, tiles, catalog);
    if (object.isEnemyPoint())
        addMarker(shapes, {.kind = MarkerKind::Enemy, .at = {object.at}, .facing = facing}, opacity);
    else if (const auto kind = catalog.objects.find(object.kind); kind != catalog.objects.end())
        addObject(shapes, kind->second, object.at, facing, opacity);
}

Shapes shapesOf(const Drawing& drawing, const Catalog& catalog, Point origin) {
    Shapes shapes;
    addTiles(shapes, drawing.tiles);
    for (const bool enemyPoints : {false, true})
        for (const TemplateObject& object : drawing.objects)
            if (object.isEnemyPoint() == enemyPoints) addTemplateObject(shapes, object, drawing.tiles, catalog);
    for (Shape& shape : shapes) {
        shape.x += origin.x;
        shape.y += origin.y;
    }
    return shapes;
}

}  // namespace oddfloor
