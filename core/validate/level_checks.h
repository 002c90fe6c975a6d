#pragma once

#include "core/nav/level_index.h"
#include "core/nav/tile_map.h"
#include "core/rules/level_rules.h"

// These read only the finished level, and trust nothing that made it.
namespace oddfloor {

/// In a designed graph, a lock on a circuit is a shortcut that opens later.
enum class Locking : uint8_t { MustSeal, MayBeShortcuts };

/// Everything that must hold for any level, generated or built by hand.
Problems checkLevel(const LevelIndex& index, Locking locking);
inline Problems checkLevel(const Level& level, Locking locking = Locking::MustSeal) {
    return checkLevel(LevelIndex(level), locking);
}
/// Room, door, enemy and seam counts are those that the rules ask for.
Problems checkCounts(const Level& level, const LevelRules& rules);
Problems checkSeamPlacement(const LevelIndex& index, const LevelRules& rules);
/// The exit is more than `least` metres from the start on foot. The level must have both.
Problems checkRouteLength(const LevelIndex& index, int least);

/// Repeated ids, patrols that name what is not there, and a start or an exit that is missing.
Problems checkNames(const Level& level);

/// Stairs and lifts stand clear on floor at both ends, wells open into rooms, and no storey reaches into another.
Problems checkStoreys(const LevelMap& map);

/// Names that lead nowhere, and things that stand on no free floor.
Problems checkContents(const TileMap& map);
Problems checkOverlaps(const TileMap& map);
/// Gaps to see or fall through.
Problems checkEnclosure(const TileMap& map);
/// Each door joins two spaces, and each doorway is a door.
Problems checkDoors(const TileMap& map);
/// Everything can be reached, keys before their locks, no lock can be got round, and no drop or teleport is a trap.
Problems checkReach(const LevelIndex& index, Locking locking);

/// Each seam stands as it was built, in Space unless it needs none, and its jumps cannot be seen.
Problems checkSeams(const LevelMap& map);
/// Whether its corridors, its room's floor and the ends of its portals are still those that it was built on.
bool isStanding(const LevelMap& map, OnStorey<const Seam> seam);
/// All that can be seen from a trigger that is no portal is the same where it leads to, and on every lap.
Problems checkJumps(const TileMap& map, const std::vector<const Seam*>& seams);

inline Place placeOf(const Level& level, int storey, Point tile) {
    return {.path = levelPath(level.name), .cell = cellOf(tile), .storey = storey};
}
inline Place placeOf(const TileMap& map, Point tile) {
    return placeOf(map.level(), map.storeyNumber(), tile);
}

inline Locking lockingOf(const LevelRules& rules) {
    return rules.traits.takesGraph ? Locking::MayBeShortcuts : Locking::MustSeal;
}

}  // namespace oddfloor
