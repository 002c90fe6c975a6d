#pragma once

#include "core/generate/methods/building/demand.h"

namespace oddfloor {

/// A rectangle of a building that has corridors along it.
struct Wing {
    Rect tiles{};
    bool runsEast = true;

    /// Seen as a row: from its low end to its high one, and from its south or west side across.
    Row asRow() const { return {tiles, runsEast ? Dir::South : Dir::West}; }
    /// The strip that begins so far from that side.
    Rect strip(int offset, int depth) const {
        return runsEast ? Rect{tiles.x, tiles.y + offset, tiles.width, depth}
                        : Rect{tiles.x + offset, tiles.y, depth, tiles.height};
    }
};

/// What every storey of a building covers.
struct Outline {
    /// Its bounds begin at [0, 0] and are whole cells.
    Mask tiles{};
    std::vector<Wing> wings{};
    /// Those for the rooms at the ends of corridors.
    std::vector<Row> caps{};
    /// It was made to fit the rooms.
    bool isSnug = false;
};

/// One that fits the rooms, with wings that are that long in all.
Outline outlineFor(const Demand& demand, OutlineShape shape, int length);

/// The painted one, or else that of the shape within the level's size.
Result<Outline> outlineOf(const LevelRules& rules, const Demand& demand);

/// How far from the wing's south or west side each of its corridors begins. They lie on cells.
std::vector<int> corridorsOf(const Outline& outline, const Wing& wing, const Demand& demand);

}  // namespace oddfloor
