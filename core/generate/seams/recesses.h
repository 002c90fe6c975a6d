#pragma once

#include <functional>

#include "core/generate/corridors/network.h"

namespace oddfloor {

/// One end of a portal.
struct Recess {
    /// The corridor cell that it opens from, or that a stub to it branches from.
    Point root;
    /// The cell in front of it.
    Point front;
    Point cell;
};

/// Lays a closed cell beside one of the corridors `roots`, or else at the end of the shortest stub that reaches
/// `allowed`. Of the places that are as near, it takes the one whose `rank` is lowest. That is also told whether the
/// place looks down a corridor.
std::optional<Recess> layRecess(Network& network, const std::vector<Point>& roots, const Mask& allowed,
                                const std::function<int64_t(Point, bool)>& rank);

}  // namespace oddfloor
