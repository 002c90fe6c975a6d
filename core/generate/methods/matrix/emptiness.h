#pragma once

#include "core/base/grid.h"

namespace oddfloor {

/// How far each cell of the matrix lies from any room, so that the next room can go where there is nothing yet.
class Emptiness {
public:
    /// `rooms` is how many the matrix will hold.
    Emptiness(Size size, int rooms);

    int at(Point cell) const { return clearance_[cell]; }
    void fill(Rect cells);

private:
    /// Farther than this counts as no emptier, which keeps the choice random and the work for one room local.
    int reach_ = 1;
    Grid<int> clearance_;
};

}  // namespace oddfloor
