#pragma once

#include <span>

#include "core/generate/seams/hairpins.h"
#include "core/rules/level_rules.h"

// Keeping the route from the start to the exit through all seams, or clear of them.
namespace oddfloor {

/// The cells of the route, from the start on.
struct CellRoute {
    std::vector<Point> cells;
    /// For each cell, how many teleports lie before it.
    std::vector<int> jumps;

    explicit CellRoute(const Level& level);
    CellRoute() = default;

    /// From one cell to the next, where both are corridors that may be reshaped.
    std::vector<Joint> joints(const Network& network) const;
};

/// Those of the network, and those of the illusion spaces.
void writeCorridors(const Network& network, Level& level);

/// Closes a joint of the route that it can do without, so that it runs somewhere else.
void divertRoute(Network& network, Level& level, StreamKey key);

/// Whether the route obeys `placement` for all of the level's seams, by more than barricades could undo. Where it must
/// pass them, ways round are closed first: at joints that `before` had too, other than those to be `kept`.
/// Writes the network's corridors to the level.
bool steer(Network& network, Level& level, SeamPlacement placement, const Network& before, std::span<const Joint> kept);

}  // namespace oddfloor
