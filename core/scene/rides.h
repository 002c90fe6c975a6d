#pragma once

#include "core/scene/positions.h"

namespace oddfloor {

/// One way that a lift goes, from a storey to the next above or below.
struct Ride {
    std::string id;
    const Connector* lift;
    int from;
    int to;
    /// The middle of the car's floor, on each of them.
    glm::dvec3 start;
    glm::dvec3 end;
    /// Of the car, along the axes of the level.
    glm::dvec3 size;
};

std::vector<Ride> ridesOf(const LevelMap& map);

}  // namespace oddfloor
