#pragma once

#include <vector>

#include "core/base/geometry.h"

namespace oddfloor {

/// A strip of a storey that has a corridor along one side, for rooms that stand side by side.
struct Row {
    Rect tiles{};
    /// The side of the corridor.
    Dir facing = Dir::North;
    /// Its back is the outer wall of the building.
    bool isOutside = false;
    /// It lies across the end of a corridor, and has one room.
    bool isCap = false;

    bool runsEast() const { return runsNorthSouth(facing); }
    /// The way from its low end to its high one.
    Dir along() const { return runsEast() ? Dir::East : Dir::North; }
    int length() const { return runsEast() ? tiles.width : tiles.height; }
    int depth() const { return runsEast() ? tiles.height : tiles.width; }
    /// How far from its low end those tiles begin.
    int offsetOf(Rect other) const { return runsEast() ? other.x - tiles.x : other.y - tiles.y; }
    Row part(int offset, int length) const {
        Row part = *this;
        part.tiles = Rect::at(tiles.origin() + step(along()) * offset,
                              runsEast() ? Size{length, tiles.height} : Size{tiles.width, length});
        return part;
    }
    /// The tiles of the corridor before it.
    Rect front() const { return edgeOf(tiles, facing).moved(step(facing)); }
};

/// Takes the stretch that `taken` lies in out of the rows.
inline void cutOut(std::vector<Row>& rows, Rect taken) {
    const auto found = std::ranges::find_if(rows, [&](const Row& row) { return !row.tiles.clipped(taken).empty(); });
    if (found == rows.end()) return;
    const Row row = *found;
    const int first = row.offsetOf(taken);
    const int end = first + (row.runsEast() ? taken.width : taken.height);
    rows.erase(found);
    for (const Row& rest : {row.part(0, first), row.part(end, row.length() - end)})
        if (!rest.tiles.empty() && !row.isCap) rows.push_back(rest);
}

/// The tiles of the shortest walk between them, through any wall; 0 if they touch.
inline int gapBetween(Rect one, Rect other) {
    const Rect shared = one.clipped(other);
    return std::max(-shared.width, 0) + std::max(-shared.height, 0);
}

}  // namespace oddfloor
