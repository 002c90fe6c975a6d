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
/// In cells.
inline constexpr int kWidestSeam = 4;

constexpr bool isStairs(SeamKind kind) {
    return kind == SeamKind::Pipe || kind == SeamKind::U;
}

constexpr Rect blockAt(Point southWest) {
    return Rect::at(southWest, {kTilesPerCell, kTilesPerCell});
}

constexpr Rect blockOf(const Seam& seam, Point southWest) {
    return Rect::at(southWest, {kTilesPerCell * seam.width, kTilesPerCell * seam.width});
}

constexpr bool hasHairpin(SeamKind kind) {
    return kind == SeamKind::Loop || isStairs(kind) || kind == SeamKind::Turnback;
}

/// The rest of this file may be asked only about seams that are well formed.
bool isWellFormed(const Seam& seam);

/// The way that one walks on from block `index` of the path, or out of the last.
Dir headingAt(const Seam& seam, size_t index);
/// The blocks of its path that are the seam's alone: all of a hairpin, and the two recesses of a portal.
std::vector<Point> ownBlocksOf(const Seam& seam);
/// The sides of one of those that have no wall.
DirSet openingsAt(const Seam& seam, Point block);
/// Round all of the path.
Rect boundsOf(const Seam& seam);
/// Where it lies in the level: the tiles before its first portal, or else the first block of its path.
Rect siteOf(const Seam& seam);

/// Its own, or the one that its path stands for. `storey` is the seam's.
std::vector<Portal> portalsOf(const Seam& seam, int storey);

/// The ends of those that lie in the level itself, each plane once.
std::vector<PortalEnd> entrancesOf(const Seam& seam, int storey);

/// Whether any of the tiles is in its own blocks or its illusion space.
bool covers(const Seam& seam, Rect tiles);
/// The cells of its path, if that lies in the level itself.
std::vector<Point> cellsOf(const Seam& seam);

/// The tiles of a loop's ring; empty for other seams.
Rect ringBoundsOf(const Seam& seam);

/// Its illusion space: all that it has beside the level, which is an annex, a ring or nothing.
inline Rect illusionOf(const Seam& seam) {
    return seam.annex.empty() ? ringBoundsOf(seam) : seam.annex;
}

/// Whether its corridors have a pillar in each bend, as those round it do.
bool hasPillars(const Seam& seam);

/// The cells of a block of corridor that is open on those sides.
std::vector<Corridor> corridorsIn(Rect block, DirSet open, bool withPillars);

/// Those of its own blocks, and of a turnback's twin.
std::vector<Corridor> ownCorridorsOf(const Seam& seam);

/// The corridors of a loop's ring.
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

/// Such as "pipe stairs" or "extra corner".
std::string_view nounOf(SeamKind kind);

}  // namespace oddfloor
