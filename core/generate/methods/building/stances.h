#pragma once

#include <span>

#include "core/generate/layout/prepared_rules.h"
#include "core/generate/methods/building/rows.h"

namespace oddfloor {

/// A way for a template to stand in a row, with the south-west tile within its walls at [0, 0].
struct Stance {
    Placement placement;
    /// Along the row and across it.
    int width;
    int depth;
    /// Those that it may open to the corridor.
    std::vector<Door> doors;
    /// At its back, where the outer wall would be.
    bool hasWindows;

    /// Where its tile [0, 0] lies if it stands at the corridor, that far from the row's low end.
    Point originIn(const Row& row, int offset) const;
};

/// The stances of a template for each side that a corridor may be on, the deepest first and then the narrowest. If it
/// can turn windows away from the corridor, it has only the stances that do.
class Stances {
public:
    Stances(std::span<const RoomForm> forms, TransformSet turns);

    std::span<const Stance> facing(Dir side) const { return bySide_.at(static_cast<size_t>(side)); }
    /// Those of the first size that fits into the row's depth and `length`.
    std::span<const Stance> bestFor(const Row& row, int length) const;
    /// The same room one size wider, or null.
    const Stance* widerThan(const Stance& stance, Dir side) const;
    /// The narrowest of the shallowest, on any side. Null if it has no stance.
    const Stance* smallest() const;

private:
    std::array<std::vector<Stance>, kDirs.size()> bySide_;
};

/// Once the Building Method has prepared it.
inline const Stances& stancesOf(const Candidate& candidate) {
    return *std::any_cast<Stances>(&candidate.ofMethod);
}

}  // namespace oddfloor
