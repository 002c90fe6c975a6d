#pragma once

#include <span>

#include "core/generate/seams/hairpins.h"
#include "core/nav/route.h"
#include "core/rules/level_rules.h"

// Keeping the route from the start to the exit through all seams, or clear of them.
namespace oddfloor {

/// The cells of the route on the seams' storey, from the start on.
struct CellRoute {
    std::vector<Point> cells;
    /// For each cell, how many teleports and returns from other storeys lie before it.
    std::vector<int> jumps;

    CellRoute() = default;
    CellRoute(const LevelMap& map, const std::vector<Location>& way);
    /// The shortest route.
    explicit CellRoute(const LevelMap& map) : CellRoute(map, shortestRoute(map)) {}

    /// From one cell to the next, where both are corridors that may be reshaped.
    std::vector<Joint> joints(const Network& network) const;
    /// The last junction, door or teleport up to `cell`, which stands for the unbranched stretch from there on.
    Point stretchOf(Point cell, const Network& network) const;
};

/// Those of the network, and those of the illusion spaces.
void writeCorridors(const Network& network, Level& level);

/// Closes a joint of the route that it can do without, so that it runs somewhere else.
void divertRoute(Network& network, Level& level, StreamKey key);

/// The route, if it obeys `placement` for all of the level's seams by more than barricades could undo. The last seam is
/// new, and `routeBefore` obeyed it for the others. Where the route must pass them, ways round are closed first, at
/// joints other than `kept`. It spoils the level's corridors.
std::optional<CellRoute> steer(Network& network, Level& level, SeamPlacement placement, const CellRoute& routeBefore,
                               const Grid<DirSet>& kept);

}  // namespace oddfloor
