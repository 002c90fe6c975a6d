#pragma once

#include <glm/vec3.hpp>

#include "core/nav/level_map.h"

namespace oddfloor {

/// What stands in a doorway until its latch lets the player through.
struct LockedDoor {
    std::string id;
    OnStorey<const Door> door;
    /// The middle of its threshold, in metres.
    glm::dvec3 position;
    /// Depth, width and height.
    glm::dvec3 size;
};

std::vector<LockedDoor> lockedDoorsOf(const LevelMap& map);

/// For formats with flat properties: `lock`, which is the first, and those of the latch's other members that are set.
Properties propertiesOf(const Latch& latch);

}  // namespace oddfloor
