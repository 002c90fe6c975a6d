#pragma once

#include "core/level/level.h"

// What follows from a seam's path: its tiles, its illusion space, and what is built on them.
namespace oddfloor {

/// Between the two copies of a stairwell.
inline constexpr int kStairRise = 320;
inline constexpr int kStairLandingHeight = 300;
inline constexpr int kStairwellTop = kStairRise + kStairLandingHeight;
inline constexpr int kStairPathLength = 6;
inline constexpr int kCompactLoopLength = 2;
inline constexpr int kMostLaps = 99;

constexpr bool isStairs(SeamKind kind) {
    return kind == SeamKind::Pipe || kind == SeamKind::U;
}

constexpr Rect blockAt(Point southWest) {
    return Rect::at(southWest, {kTilesPerCell, kTilesPerCell});
}

/// The rest of this file may be asked only about seams that are.
bool isWellFormed(const Seam& seam);

/// The way that one walks on from block `index` of the path, or out of the last.
Dir headingAt(const Seam& seam, size_t index);
/// The blocks that are the seam's alone: all of a hairpin, and the two recesses of a portal.
std::vector<Point> ownBlocksOf(const Seam& seam);
/// The sides of one of those that have no wall.
DirSet openingsAt(const Seam& seam, Point block);
/// Round all of the path.
Rect boundsOf(const Seam& seam);
/// Whether any of the tiles is in its own blocks or its illusion space.
bool covers(const Seam& seam, Rect tiles);
/// The cells that must be Space.
std::vector<Point> cellsOf(const Seam& seam);

/// The tiles of a loop's illusion space; empty for other seams.
Rect illusionOf(const Seam& seam);
/// Its corridors.
std::vector<Corridor> ringOf(const Seam& seam);
/// The fewest steps round it.
int lapLengthOf(const Seam& seam);

/// What a seam adds to the corridor or the floor that it stands on.
struct Construction {
    std::vector<Stack> stacks;
    std::vector<ThinWall> walls;
};

/// `height` is that of the corridor or the room.
Construction constructionOf(const Seam& seam, int height, int doorHeight);

/// "loop", "pipe stairs", "U stairs" or "portal".
std::string_view nounOf(SeamKind kind);

}  // namespace oddfloor
