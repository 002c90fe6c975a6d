#pragma once

#include "core/rules/room_template.h"

namespace oddfloor {

/// Its own facing, or else the one that puts its back to the nearest wall.
Dir facingOf(const TemplateObject& object, const Grid<Structure>& tiles, const Catalog& catalog);
Rect tilesOf(const TemplateObject& object, const Grid<Structure>& tiles, const Catalog& catalog);
bool standsOnFloor(Rect area, const Grid<Structure>& tiles);
bool isSolid(const TemplateObject& object, const Catalog& catalog);
ObjectRole roleOf(const TemplateObject& object, const Catalog& catalog);

/// Objects of different layers may share a tile: an enemy point on a drawer, or a desk on a rug.
enum class ObjectLayer : uint8_t { Loose, Solid, EnemyPoint, Catwalk, OnWall, OnSurface };
inline constexpr size_t kObjectLayers = 6;
inline ObjectLayer layerOf(const TemplateObject& object, const Catalog& catalog) {
    if (object.isEnemyPoint()) return ObjectLayer::EnemyPoint;
    if (roleOf(object, catalog) == ObjectRole::Catwalk) return ObjectLayer::Catwalk;
    if (const auto kind = catalog.objects.find(object.kind);
        kind != catalog.objects.end() && kind->second.mount != Mount::Floor)
        return kind->second.mount == Mount::Wall ? ObjectLayer::OnWall : ObjectLayer::OnSurface;
    return isSolid(object, catalog) ? ObjectLayer::Solid : ObjectLayer::Loose;
}

/// Where a player can count on walking in a drawing, whichever of its objects appear.
struct FloorPlan {
    /// Tiles that a solid object may stand on.
    Mask furnished;
    /// The largest stretch of floor that none does, joined by walking, past obstacles or over catwalks.
    Mask open;
    /// Outside tiles that lead away from the room, unlike those of a courtyard. One tile wider than the drawing.
    Mask exterior;

    bool isOpen(Point tile) const { return open.valueOr(tile) != 0; }
    bool bordersOpen(Point tile) const {
        return std::ranges::any_of(kDirs, [&](Dir dir) { return isOpen(tile + dir); });
    }
};

FloorPlan planFloor(const Drawing& drawing, const Catalog& catalog);

}  // namespace oddfloor
