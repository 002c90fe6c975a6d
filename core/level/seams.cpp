#include "core/level/seams.h"

namespace oddfloor {
namespace {

constexpr int kFlightRisePerTile = 80;
/// As much as fits under the other copy, which leaves 2.3 m over the steps.
constexpr int kFlightHeight = 310;

bool areNeighbours(Point block, Point other) {
    const Point offset = other - block;
    return offset == step(headingOf(offset)) * kTilesPerCell;
}

int baseLengthOf(const Seam& seam) {
    return static_cast<int>(seam.path.size()) - 2;
}

bool isHairpin(const Seam& seam) {
    const size_t last = seam.path.size() - 1;
    for (size_t i = 0; i < last; ++i)
        if (!areNeighbours(seam.path[i], seam.path[i + 1])) return false;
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
        if (!open.has(side) && !blockAt(block).contains(tile + side))
            construction.walls.push_back({tile, side, bottom, top});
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
    const std::vector<Point>& path = seam.path;
    if (seam.kind == SeamKind::Portal)
        return path.size() == 4 && areNeighbours(path[0], path[1]) && areNeighbours(path[2], path[3]);
    if (isStairs(seam.kind)) return path.size() == kStairPathLength && isHairpin(seam);
    return (baseLengthOf(seam) == kCompactLoopLength || baseLengthOf(seam) >= 4) && isHairpin(seam) && seam.laps >= 1 &&
           seam.laps <= kMostLaps;
}

Dir headingAt(const Seam& seam, size_t index) {
    index = std::min(index, seam.path.size() - 2);
    return headingOf(seam.path[index + 1] - seam.path[index]);
}

std::vector<Point> ownBlocksOf(const Seam& seam) {
    return seam.kind == SeamKind::Portal ? std::vector{seam.path[1], seam.path[2]} : seam.path;
}

DirSet openingsAt(const Seam& seam, Point block) {
    if (seam.kind == SeamKind::Portal)
        return {block == seam.path[1] ? opposite(headingAt(seam, 0)) : headingAt(seam, 2)};
    const auto index = static_cast<size_t>(std::ranges::find(seam.path, block) - seam.path.begin());
    return {opposite(headingAt(seam, index == 0 ? 0 : index - 1)), headingAt(seam, index)};
}

Rect boundsOf(const Seam& seam) {
    Rect all;
    for (const Point block : seam.path) all = all.united(blockAt(block));
    return all;
}

bool covers(const Seam& seam, Rect tiles) {
    const auto overlaps = [&](Rect other) { return !other.clipped(tiles).empty(); };
    return overlaps(illusionOf(seam)) ||
           std::ranges::any_of(ownBlocksOf(seam), [&](Point block) { return overlaps(blockAt(block)); });
}

std::vector<Point> cellsOf(const Seam& seam) {
    std::vector<Point> cells;
    for (const Point block : seam.path)
        for (const Point tile : blockAt(block))
            if (std::ranges::count(cells, cellOf(tile)) == 0) cells.push_back(cellOf(tile));
    return cells;
}

Rect illusionOf(const Seam& seam) {
    if (seam.kind != SeamKind::Loop) return {};
    const Point beyondLeg = seam.path.front() - step(headingAt(seam, 0)) * kTilesPerCell;
    return boundsOf(seam).united(blockAt(beyondLeg)).moved(seam.illusion);
}

std::vector<Corridor> ringOf(const Seam& seam) {
    if (seam.kind != SeamKind::Loop) return {};
    std::vector<Point> cells;
    cells.reserve(2 * seam.path.size());
    for (const Point block : seam.path) cells.push_back(cellOf(block + seam.illusion));
    for (int i = baseLengthOf(seam); i >= 1; --i) cells.push_back(cells[i] - step(headingAt(seam, 0)) * 2);
    std::vector<Corridor> ring;
    for (Point before = cells.back(); const Point cell : cells) {
        const Point after = cells[(ring.size() + 1) % cells.size()];
        ring.push_back({.cell = cell, .open = {headingOf(before - cell), headingOf(after - cell)}});
        before = cell;
    }
    return ring;
}

int lapLengthOf(const Seam& seam) {
    constexpr int kRoundTheScreen = 12;
    return std::max(2 * kTilesPerCell * baseLengthOf(seam), kRoundTheScreen);
}

Construction constructionOf(const Seam& seam, int height, int doorHeight) {
    Construction construction;
    if (isStairs(seam.kind)) {
        addStairwell(construction, seam, height);
        return construction;
    }
    // Its own walls, as a corridor has none where a window looks in.
    for (const Point block : ownBlocksOf(seam)) {
        for (const Point tile : blockAt(block)) {
            addWalls(construction, seam, block, tile, 0, height);
            if (seam.kind == SeamKind::Portal) construction.stacks.push_back({tile, {{.ceiling = doorHeight}}});
        }
    }
    if (seam.kind == SeamKind::Loop && baseLengthOf(seam) == kCompactLoopLength) addScreens(construction, seam, height);
    return construction;
}

std::string_view nounOf(SeamKind kind) {
    return nameList("loop", "pipe stairs", "U stairs", "portal").at(static_cast<size_t>(kind));
}

}  // namespace oddfloor
