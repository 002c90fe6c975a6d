#pragma once

#include "core/nav/level_index.h"
#include "core/nav/tile_map.h"

namespace oddfloor {

/// In metres on foot: across a corridor and well into a room beside it.
inline constexpr int kNearRoute = 8;

/// What the player meets on the shortest route. Places are metres from the start.
struct Pacing {
    struct Passage {
        int at;
        SeamKind kind;
        std::string id;
    };
    struct Stretch {
        int from;
        int to;
        Anomaly anomaly;
    };

    /// 0 if there is no route.
    int length = 0;
    /// How much of it leads through rooms and cells of corridor that it has left before.
    int backtracking = 0;
    /// For each enemy near the route, the place that is nearest to it; in order.
    std::vector<int> enemies{};
    /// Those that are not plain.
    std::vector<Stretch> anomalies{};
    std::vector<Passage> seams{};
};

Pacing pacingOf(const LevelIndex& index);

}  // namespace oddfloor
