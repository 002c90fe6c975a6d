#include "core/level/seams.h"

namespace oddfloor {
namespace {

constexpr int kFlightRisePerTile = 80;
/// As much as fits under the other copy, which leaves 2.3 m over the steps.
constexpr int kFlightHeight = 310;

bool areNeighbours(const Seam& seam, size_t index) {
    const Point offset = seam.path[index + 1] - seam.path[index];
    return offset == step(headingOf(offset)) * kTilesPerCell * seam.width;
}

bool isWellFormed(const Portal& portal) {
    const auto isRow = [](const PortalEnd& end) {
        return end.storey >= 0 && !end.tiles.empty() && end.tiles == edgeOf(end.tiles, end.heading) &&
               end.tiles.size().area() <= kWidestSeam * kTilesPerCell;
    };
    return isRow(portal.red) && isRow(portal.blue) && portal.red.tiles.size().area() == portal.blue.tiles.size().area();
}

/// From the hairpin to each of its copies that is not a ring.
std::vector<Point> offsetsOf(const Seam& seam) {
    return seam.kind == SeamKind::Turnback ? std::vector{Point{}, seam.illusion} : std::vector{Point{}};
}

int baseLengthOf(const Seam& seam) {
    return static_cast<int>(seam.path.size()) - 2;
}

bool isHairpin(const Seam& seam) {
    const size_t last = seam.path.size() - 1;
    for (size_t i = 0; i < last; ++i)
        if (!areNeighbours(seam, i)) return false;
    const Dir along = headingAt(seam, 1);
    for (size_t i = 1; i + 1 < last; ++i)
        if (headingAt(seam, i) != along) return false;
    const Dir in = headingAt(seam, 0);
    const Dir out = headingAt(seam, last);
    return runsNorthSouth(in) != runsNorthSouth(along) &&
           (out == opposite(in) || (out == in && seam.kind == SeamKind::Pipe));
}

bool hasFlight(const Seam& seam, size_t index) {
    return seam.kind == SeamKind::U ? index == 0 || index == 5 : index == 2 || index == 3;
}

void addWalls(Construction& construction, const Seam& seam, Point block, Point tile, int bottom, int top) {
    const DirSet open = openingsAt(seam, block);
    for (const Dir side : kDirs)
        if (!open.has(side) && !blockOf(seam, block).contains(tile + side))
            for (const Point offset : offsetsOf(seam)) construction.walls.push_back({tile + offset, side, bottom, top});
}

void addStairwell(Construction& construction, const Seam& seam, int height) {
    for (int climbed = 0, index = 0; const Point block : seam.path) {
        const Dir onward = headingAt(seam, index);
        const int rise = hasFlight(seam, index) ? kFlightRisePerTile : 0;
        for (const Point tile : blockAt(block)) {
            const bool inFront = edgeOf(blockAt(block), onward).contains(tile);
            Surface upper{.floor = climbed + (inFront ? rise : 0), .rise = rise, .uphill = onward, .stairwell = true};
            upper.ceiling = upper.floor + (rise > 0 ? kFlightHeight : kStairLandingHeight);
            Surface lower = upper;
            lower.floor -= kStairRise;
            lower.ceiling -= kStairRise;
            if (index == 0 && !inFront) lower.shut.add(opposite(onward));
            if (index == kStairPathLength - 1 && inFront) upper.shut.add(onward);
            construction.stacks.push_back({tile, {lower, upper}});
            addWalls(construction, seam, block, tile, std::min(lower.floor, 0), std::max(upper.ceiling, height));
        }
        climbed += kTilesPerCell * rise;
        ++index;
    }
}

/// Across the inner end of the dividing wall, in the level and in the illusion.
void addScreens(Construction& construction, const Seam& seam, int height) {
    const Dir toBase = headingAt(seam, 0);
    const Dir along = headingAt(seam, 1);
    for (const auto& [leg, inward] : {std::pair{seam.path.front(), along}, {seam.path.back(), opposite(along)}})
        for (const Point offset : {Point{}, seam.illusion})
            construction.walls.push_back({.tile = edgeOf(edgeOf(blockAt(leg), toBase), inward).origin() + offset,
                                          .side = toBase,
                                          .top = height,
                                          .screen = true});
}

}  // namespace

bool isWellFormed(const Seam& seam) {
    if (seam.width < 1 || seam.width > kWidestSeam ||
        !std::ranges::all_of(seam.portals, [](const Portal& portal) { return isWellFormed(portal); }))
        return false;
    if (seam.kind == SeamKind::Portal && seam.portals.empty())
        return seam.path.size() == 4 && seam.width == 1 && areNeighbours(seam, 0) && areNeighbours(seam, 2);
    if (!hasHairpin(seam.kind)) return seam.path.empty() && !seam.portals.empty();
    if (isStairs(seam.kind)) return seam.path.size() == kStairPathLength && seam.width == 1 && isHairpin(seam);
    const bool isCompact = seam.kind == SeamKind::Loop && seam.width == 1 && baseLengthOf(seam) == kCompactLoopLength;
    return (isCompact || baseLengthOf(seam) >= 4) && isHairpin(seam) &&
           (seam.kind == SeamKind::Turnback || (seam.laps >= 1 && seam.laps <= kMostLaps));
}

Dir headingAt(const Seam& seam, size_t index) {
    index = std::min(index, seam.path.size() - 2);
    return headingOf(seam.path[index + 1] - seam.path[index]);
}

std::vector<Point> ownBlocksOf(const Seam& seam) {
    return hasHairpin(seam.kind) || seam.path.empty() ? seam.path : std::vector{seam.path[1], seam.path[2]};
}

DirSet openingsAt(const Seam& seam, Point block) {
    if (seam.kind == SeamKind::Portal)
        return {block == seam.path[1] ? opposite(headingAt(seam, 0)) : headingAt(seam, 2)};
    const auto index = static_cast<size_t>(std::ranges::find(seam.path, block) - seam.path.begin());
    return {opposite(headingAt(seam, index == 0 ? 0 : index - 1)), headingAt(seam, index)};
}

Rect boundsOf(const Seam& seam) {
    Rect all;
    for (const Point block : seam.path) all = all.united(blockOf(seam, block));
    return all;
}

bool covers(const Seam& seam, Rect tiles) {
    const auto overlaps = [&](Rect other) { return !other.clipped(tiles).empty(); };
    return overlaps(illusionOf(seam)) ||
           std::ranges::any_of(ownBlocksOf(seam), [&](Point block) { return overlaps(blockOf(seam, block)); });
}

std::vector<Point> cellsOf(const Seam& seam) {
    if (!seam.annex.empty()) return {};
    std::vector<Point> cells;
    for (const Point block : seam.path)
        for (const Point tile : blockOf(seam, block))
            if (std::ranges::count(cells, cellOf(tile)) == 0) cells.push_back(cellOf(tile));
    return cells;
}

Rect siteOf(const Seam& seam) {
    return seam.portals.empty() ? blockOf(seam, seam.path.front()) : seam.portals.front().red.tiles;
}

std::vector<Portal> portalsOf(const Seam& seam, int storey) {
    if (seam.kind != SeamKind::Portal || seam.path.empty()) return seam.portals;
    const auto endAt = [&](Point block, Dir heading) {
        return PortalEnd{storey, edgeOf(blockAt(block), heading), heading};
    };
    return {
        {endAt(seam.path.front(), headingAt(seam, 0)), endAt(seam.path.back(), opposite(headingAt(seam, 2))), true}};
}

std::vector<PortalEnd> entrancesOf(const Seam& seam, int storey) {
    std::vector<PortalEnd> entrances;
    for (const Portal& portal : portalsOf(seam, storey))
        for (const PortalEnd& end : portal.ends())
            if (!seam.annex.contains(end.tiles.origin()) && std::ranges::count(entrances, end.reversed()) == 0)
                entrances.push_back(end);
    return entrances;
}

Rect ringBoundsOf(const Seam& seam) {
    if (seam.kind != SeamKind::Loop) return {};
    const Point beyondLeg = seam.path[0] * 2 - seam.path[1];
    return boundsOf(seam).united(blockOf(seam, beyondLeg)).moved(seam.illusion);
}

bool hasPillars(const Seam& seam) {
    const bool isCompact = seam.kind == SeamKind::Loop && baseLengthOf(seam) == kCompactLoopLength;
    return seam.disguised && seam.theme.empty() && seam.width == 1 && !isStairs(seam.kind) && !isCompact;
}

std::vector<Corridor> corridorsIn(Rect block, DirSet open, bool withPillars) {
    const Rect cells = cellsAround(block);
    std::vector<Corridor> corridors;
    for (const Point cell : cells) {
        Corridor& corridor = corridors.emplace_back(Corridor{cell});
        for (const Dir side : kDirs) {
            corridor.open.addIf(open.has(side) || cells.contains(cell + side), side);
            corridor.pillars.addIf(withPillars && open.has(side) && open.has(turnedRight(side)), cornerAfter(side));
        }
    }
    return corridors;
}

std::vector<Corridor> ownCorridorsOf(const Seam& seam) {
    std::vector<Corridor> corridors;
    for (const Point offset : offsetsOf(seam))
        for (const Point block : ownBlocksOf(seam))
            std::ranges::copy(corridorsIn(blockOf(seam, block + offset), openingsAt(seam, block), hasPillars(seam)),
                              std::back_inserter(corridors));
    return corridors;
}

std::vector<Corridor> ringOf(const Seam& seam) {
    if (seam.kind != SeamKind::Loop) return {};
    std::vector<Point> blocks = seam.path;
    for (int i = baseLengthOf(seam); i >= 1; --i) blocks.push_back(seam.path[i] + (seam.path[0] - seam.path[1]) * 2);

    std::vector<Corridor> ring;
    for (size_t i = 0; i < blocks.size(); ++i) {
        const auto towards = [&](size_t ahead) { return headingOf(blocks[(i + ahead) % blocks.size()] - blocks[i]); };
        std::ranges::copy(corridorsIn(blockOf(seam, blocks[i] + seam.illusion),
                                      {towards(blocks.size() - 1), towards(1)}, hasPillars(seam)),
                          std::back_inserter(ring));
    }
    return ring;
}

int lapLengthOf(const Seam& seam) {
    constexpr int kRoundTheScreen = 12;
    return std::max(2 * kTilesPerCell * seam.width * baseLengthOf(seam), kRoundTheScreen);
}

Construction constructionOf(const Seam& seam, int height, int doorHeight) {
    Construction construction;
    if (isStairs(seam.kind)) {
        addStairwell(construction, seam, height);
        return construction;
    }
    // Its own walls, as a corridor has none where a window looks in.
    for (const Point block : ownBlocksOf(seam)) {
        for (const Point tile : blockOf(seam, block)) {
            addWalls(construction, seam, block, tile, 0, height);
            if (seam.kind == SeamKind::Portal) construction.stacks.push_back({tile, {{.ceiling = doorHeight}}});
        }
    }
    if (seam.kind == SeamKind::Loop && baseLengthOf(seam) == kCompactLoopLength) addScreens(construction, seam, height);
    return construction;
}

std::string_view nounOf(SeamKind kind) {
    return nameList("loop", "pipe stairs", "U stairs", "portal", "bigger inside", "extra corner", "turnback")
        .at(static_cast<size_t>(kind));
}

}  // namespace oddfloor
