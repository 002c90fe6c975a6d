#pragma once

#include "core/nav/route.h"

namespace oddfloor {

/// A patrol as it is walked.
struct PatrolPath {
    const Patrol* patrol;
    /// From the guard's post and back to it. A waypoint that is gone or out of reach is passed over.
    std::vector<Location> path;

    /// Noise carries only within a storey.
    bool hears(OnStorey<const Marker> prop) const;
};

/// Guards have every key.
std::vector<PatrolPath> patrolPathsOf(const LevelMap& map);
/// The ids of the guards whose paths pass within the prop's noise radius.
std::vector<std::string> hearersOf(OnStorey<const Marker> prop, std::span<const PatrolPath> patrols);

}  // namespace oddfloor
