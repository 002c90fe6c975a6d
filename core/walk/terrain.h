#pragma once

#include "core/nav/tile_map.h"
#include "core/scene/colliders.h"
#include "core/scene/scene.h"

namespace oddfloor {

/// A floor and the ceiling over it at one point, in metres.
struct Headroom {
    Location at;
    double floor;
    double ceiling;
};

Point tileAt(glm::dvec3 point);

/// What a walker stands on and bumps into. The map must outlive it.
class Terrain {
public:
    Terrain(const LevelMap& map, const Scene& scene);

    const LevelMap& map() const { return *map_; }
    /// Of all storeys. Doors and markers go by their places in these. Where a seam cuts a door, its own leaves stand
    /// in.
    const std::vector<OnStorey<const Door>>& doors() const { return doors_; }
    const std::vector<OnStorey<const Marker>>& markers() const { return markers_; }
    /// The doors of one seam move as one, since each is seen through another. This is the first of those, or else
    /// `door`.
    int leaderOf(int door) const { return leaders_[door]; }
    /// The highest whose floor is not above that height, or else the ground.
    int storeyAt(double height) const;
    /// The highest whose floor is not above `point`. Steps count as the ramp under them.
    std::optional<Headroom> headroomAt(glm::dvec3 point) const;
    /// Those that reach into the tile.
    std::span<const Collider> collidersAt(int storey, Point tile) const;
    /// Those of the objects that are there at that lap count and not at all others.
    std::span<const Collider> collidersOnLap(int count) const;
    /// The indices of the doors whose leaves are in the tile, or on its edge.
    std::span<const int> doorsAt(int storey, Point tile) const;
    /// Seen from above.
    bool isInDoorway(int door, glm::dvec3 point) const;
    Collider leavesOf(int door) const;

private:
    const LevelMap* map_;
    std::vector<OnStorey<const Door>> doors_;
    std::vector<int> leaders_;
    std::vector<OnStorey<const Marker>> markers_;
    std::map<int, std::vector<Collider>> lapColliders_;
    std::vector<Grid<std::vector<Collider>>> colliders_;
    std::map<Location, std::vector<int>> doorways_;
};

}  // namespace oddfloor
