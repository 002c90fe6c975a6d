#pragma once

#include <glm/vec3.hpp>

#include "core/nav/level_map.h"

namespace oddfloor {

/// What stands in a doorway until its key is found.
struct LockedDoor {
    std::string id;
    OnStorey<const Door> door;
    /// The middle of its threshold, in metres.
    glm::dvec3 position;
    /// Depth, width and height.
    glm::dvec3 size;
};

std::vector<LockedDoor> lockedDoorsOf(const LevelMap& map);

}  // namespace oddfloor
