#pragma once

#include "core/nav/tile_map.h"
#include "core/scene/colliders.h"
#include "core/scene/scene.h"

namespace oddfloor {

/// A floor and the ceiling over it at one point, in metres.
struct Headroom {
    int layer;
    double floor;
    double ceiling;
};

Point tileAt(glm::dvec3 point);

/// What a walker stands on and bumps into. The map must outlive it.
class Terrain {
public:
    static constexpr int kNoDoor = -1;

    Terrain(const TileMap& map, const Scene& scene);

    const TileMap& map() const { return *map_; }
    /// The highest whose floor is not above `point`. Steps count as the ramp under them.
    std::optional<Headroom> storeyUnder(glm::dvec3 point) const;
    /// Those that reach into the tile.
    std::span<const Collider> collidersAt(Point tile) const;
    /// The index of the door whose leaves are in the tile.
    int doorAt(Point tile) const;
    Collider leavesOf(int door) const;

private:
    const TileMap* map_;
    Grid<std::vector<Collider>> colliders_;
    std::map<Point, int> doors_;
};

}  // namespace oddfloor
