#include "core/plan/storey_shapes.h"

#include "core/level/connectors.h"
#include "core/scene/positions.h"

namespace oddfloor {
namespace {

constexpr double kThinLine = 0.07;
constexpr double kWallLine = 0.3;

/// Clockwise from the north-east.
glm::dvec3 cornerAt(Rect tiles, Dir sideBefore) {
    const Point diagonal = diagonalAfter(sideBefore);
    return {diagonal.x > 0 ? tiles.endX() : tiles.x, diagonal.y > 0 ? tiles.endY() : tiles.y, 0};
}

Shape sideOf(Rect tiles, Dir side, double thickness, Colour ink) {
    return line(cornerAt(tiles, turnedLeft(side)), cornerAt(tiles, side), thickness, ink);
}

void addCross(Shapes& shapes, Rect tiles, Colour ink, double opacity) {
    for (const Dir side : {Dir::North, Dir::East})
        shapes.push_back(line(cornerAt(tiles, side), cornerAt(tiles, opposite(side)), kThinLine, ink, opacity));
}

void addTreads(Shapes& shapes, const TileMap& map, const Connector& stairs, Colour ink) {
    for (const int storey : {stairs.from, stairs.to()})
        for (const Stack& stack : flightOn(stairs, storey, map.level()))
            for (int tread = 0; tread < 3 && stack.surfaces.front().rise != 0; ++tread) {
                Shape& edge = shapes.emplace_back(sideOf(Rect::at(stack.tile), stairs.facing, kThinLine, ink));
                edge.x -= step(stairs.facing).x * tread / 3.0;
                edge.y -= step(stairs.facing).y * tread / 3.0;
            }
    if (stairs.from != map.storeyNumber()) return;
    const glm::dvec3 middle = middleOf(halfOn(stairs, stairs.from));
    shapes.push_back({Shape::Form::Arrow, middle.x - 0.45, middle.y - 0.45, 0.9, 0.9, ink, 1, opposite(stairs.facing)});
}

}  // namespace

void addStoreyShapes(Plan& plan, const TileMap& map, Colour ink) {
    for (const Connector* connector : map.connectors()) {
        if (connector->kind == ConnectorKind::Stairs)
            addTreads(plan.shapes, map, *connector, ink);
        else
            addCross(plan.shapes, connector->tiles, ink, 1);
        for (const ThinWall& wall : wallsOf(*connector, *map.roomAt(connector->tiles.origin())))
            plan.shapes.push_back(sideOf(Rect::at(wall.tile), wall.side, kWallLine, ink));
    }
    bool hasWell = false;
    for (const Room& room : map.storey().rooms) {
        const Rect well = room.well;
        if (well.empty()) continue;
        hasWell = true;
        plan.shapes.push_back(
            {Shape::Form::Box, 1.0 * well.x, 1.0 * well.y, 1.0 * well.width, 1.0 * well.height, plan.paper});
        addCross(plan.shapes, well, ink, 0.5);
        for (const Dir side : kDirs) plan.shapes.push_back(sideOf(well, side, 2 * kThinLine, ink));
    }
    if (hasWell) plan.legend.push_back({"open to below", Shape::Form::Box, plan.paper});
}

}  // namespace oddfloor
