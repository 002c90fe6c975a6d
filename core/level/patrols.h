#pragma once

#include "core/level/route.h"

namespace oddfloor {

/// A patrol as it is walked.
struct Beat {
    const Patrol* patrol;
    /// From the guard's post and back to it. A waypoint that is gone or out of reach is passed over.
    std::vector<Spot> path;

    bool hears(const Marker& prop) const;
};

/// Guards have every key.
std::vector<Beat> beatsOf(const TileMap& map);
/// The ids of the guards whose beats pass within the prop's noise radius.
std::vector<std::string> hearersOf(const Marker& prop, std::span<const Beat> beats);

}  // namespace oddfloor
