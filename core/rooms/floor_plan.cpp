#include "core/rooms/floor_plan.h"

#include <tuple>

namespace oddfloor {
namespace {

Rect footprint(const TemplateObject& object, Dir facing, const Catalog& catalog) {
    const auto kind = catalog.objects.find(object.kind);
    return kind == catalog.objects.end() ? Rect::at(object.at) : kind->second.tilesAt(object.at, facing);
}

/// The tiles that the player gets past although something stands there. The level's own checks then judge exactly.
Mask passableIn(const Drawing& drawing, const Catalog& catalog) {
    Mask passable(drawing.tiles.bounds());
    const bool hasStairs = std::ranges::any_of(
        drawing.objects, [&](const TemplateObject& object) { return roleOf(object, catalog) == ObjectRole::Stairs; });
    for (const TemplateObject& object : drawing.objects)
        if (const ObjectRole role = roleOf(object, catalog); isObstacleRole(role) || (hasStairs && isDeckRole(role)))
            passable.fill(tilesOf(object, drawing.tiles, catalog), 1);
    return passable;
}

int countOffFloor(Rect area, const Grid<Structure>& tiles) {
    int count = 0;
    for (const Point tile : area) count += tiles.valueOr(tile) != Structure::Floor ? 1 : 0;
    return count;
}

}  // namespace

Dir facingOf(const TemplateObject& object, const Grid<Structure>& tiles, const Catalog& catalog) {
    if (object.facing) return *object.facing;
    const auto awkwardness = [&](Dir facing) {
        const Rect area = footprint(object, facing, catalog);
        const Dir back = opposite(facing);
        Point behind = edgeOf(area, back).origin() + back;
        int distance = 0;
        for (; tiles.valueOr(behind) == Structure::Floor; behind = behind + back) ++distance;
        // Round a furnishing block, the outside stands for more floor.
        if (tiles.valueOr(behind) == Structure::Outside) distance = kLargestTemplateSide;
        int wallsAhead = 0;
        for (const Point tile : edgeOf(area, facing)) wallsAhead += isWallOrDoor(tiles.valueOr(tile + facing)) ? 1 : 0;
        return std::tuple{countOffFloor(area, tiles), distance, wallsAhead, tiles.valueOr(behind) != Structure::Wall};
    };
    return std::ranges::min({Dir::South, Dir::North, Dir::East, Dir::West}, {}, awkwardness);
}

Rect tilesOf(const TemplateObject& object, const Grid<Structure>& tiles, const Catalog& catalog) {
    return footprint(object, facingOf(object, tiles, catalog), catalog);
}

bool standsOnFloor(Rect area, const Grid<Structure>& tiles) {
    return countOffFloor(area, tiles) == 0;
}

ObjectRole roleOf(const TemplateObject& object, const Catalog& catalog) {
    const auto kind = catalog.objects.find(object.kind);
    return kind == catalog.objects.end() ? ObjectRole::Furniture : kind->second.role;
}

bool isSolid(const TemplateObject& object, const Catalog& catalog) {
    const auto kind = catalog.objects.find(object.kind);
    return kind != catalog.objects.end() && kind->second.solid;
}

FloorPlan planFloor(const Drawing& drawing, const Catalog& catalog) {
    const Grid<Structure>& tiles = drawing.tiles;
    FloorPlan plan{Mask(tiles.bounds()), Mask(tiles.bounds()), Mask(tiles.bounds().grown(1))};
    for (const TemplateObject& object : drawing.objects)
        if (isSolid(object, catalog)) plan.furnished.fill(tilesOf(object, tiles, catalog), 1);
    const Mask passable = passableIn(drawing, catalog);
    const auto regions = regionsOf(tiles.bounds(), [&](Point tile) {
        return tiles[tile] == Structure::Floor && (!plan.furnished[tile] || passable[tile]);
    });
    if (!regions.empty())
        for (const Point tile : regions.front()) plan.open[tile] = plan.furnished[tile] ? 0 : 1;
    flood(plan.exterior, plan.exterior.bounds().origin(),
          [&](Point tile) { return tiles.valueOr(tile) == Structure::Outside; });
    return plan;
}

}  // namespace oddfloor
