#pragma once

#include <functional>

#include "core/nav/tile_map.h"

namespace oddfloor {

/// A straight piece of wall, by the tiles along it.
struct WallRun {
    Point first;
    Dir side;
    int length = 0;

    Point tileAt(int offset) const { return first + (runsNorthSouth(side) ? Point{offset, 0} : Point{0, offset}); }
};

/// The longest runs within `tiles` along which `holds(tile, side)`.
std::vector<WallRun> wallRunsIn(Rect tiles, const std::function<bool(Point, Dir)>& holds);

/// Stands and hangs things along the walls of one seam's corridors, never in the player's way.
class Dresser {
public:
    Dresser(const TileMap& map, const Catalog& catalog) : map_(map), catalog_(catalog) {}

    /// With its back to the wall. Returns whether there was room for it there. One that is `alone` shares its tiles
    /// with nothing, whether that hangs or stands.
    bool put(const std::string& kind, const WallRun& run, int offset, bool alone = false);

    /// What has been put so far, as yet without ids.
    std::vector<Object> objects;

    Rect tilesOf(const Object& object) const { return kindOf(object).tilesAt(object.at.tile, object.facing); }
    const ObjectKind& kindOf(const Object& object) const { return catalog_.kindNamed(object.kind); }
    bool knows(const std::string& kind) const { return catalog_.objects.contains(kind); }

private:
    const TileMap& map_;
    const Catalog& catalog_;
};

}  // namespace oddfloor
