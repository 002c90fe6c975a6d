#pragma once

#include "core/plan/plan.h"

namespace oddfloor {

/// The far row of a loop's ring as it is on one lap, drawn beside the level in the row's own tiles. A loop whose laps
/// differ has one for each, and painting on it changes that lap.
struct LapStrip {
    const Seam* loop;
    int lap;
    Rect tiles;
};

std::vector<LapStrip> lapStripsOf(const Level& level, int storey);

void addLapStrips(Plan& plan, const Level& level, int storey);

}  // namespace oddfloor
