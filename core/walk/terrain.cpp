#include "core/walk/terrain.h"

#include <cmath>
#include <glm/common.hpp>

#include "core/nav/movement.h"
#include "core/scene/positions.h"

namespace oddfloor {

Point tileAt(glm::dvec3 point) {
    return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
}

Terrain::Terrain(const TileMap& map, const Scene& scene) : map_(&map), colliders_(map.bounds()) {
    constexpr double kInside = 1e-6;
    for (const Piece& piece : scene.pieces)
        if (const auto box = colliderOf(piece, map.level().catalog))
            for (const Point tile :
                 Rect::spanning(tileAt(box->low + kInside), tileAt(box->high - kInside)).clipped(map.bounds()))
                colliders_[tile].push_back(*box);
    for (int index = 0; const Door& door : map.level().doors) {
        for (const Point tile : door.tiles) doors_[tile] = index;
        ++index;
    }
}

std::optional<Headroom> Terrain::storeyUnder(glm::dvec3 point) const {
    const Point tile = tileAt(point);
    const glm::dvec3 offset = point - middleOf(Rect::at(tile));
    std::optional<Headroom> found;
    for (int layer = 0; const Surface& surface : map_->surfacesAt(tile)) {
        const Point uphill = step(surface.uphill);
        const double climbed = metres(surface.rise) * (0.5 + offset.x * uphill.x + offset.y * uphill.y);
        const double floor = metres(surface.floor) + climbed;
        const double ceiling = metres(surface.ceilingAt(opposite(surface.uphill))) + (surface.stairwell ? climbed : 0);
        if (floor <= point.z) found = Headroom{layer, floor, ceiling};
        ++layer;
    }
    return found;
}

std::span<const Collider> Terrain::collidersAt(Point tile) const {
    return colliders_.contains(tile) ? colliders_[tile] : std::span<const Collider>();
}

int Terrain::doorAt(Point tile) const {
    const auto door = (*map_)[tile].structure == Structure::Door ? doors_.find(tile) : doors_.end();
    return door == doors_.end() ? kNoDoor : door->second;
}

Collider Terrain::leavesOf(int door) const {
    const Door& own = map_->level().doors[door];
    return boxAround(middleOf(own.tiles, map_->floorAt({own.tiles.origin()})), own.facing,
                     {0.06, own.tiles.size().area(), metres(map_->level().doorHeight)});
}

}  // namespace oddfloor
