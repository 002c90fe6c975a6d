#include "core/scene/rides.h"

#include <fmt/format.h>

namespace oddfloor {

std::vector<Ride> ridesOf(const LevelMap& map) {
    std::vector<Ride> rides;
    for (const Connector& lift : map.level().connectors) {
        if (lift.kind != ConnectorKind::Lift) continue;
        for (const auto& [from, to] : {std::pair{lift.from, lift.to()}, {lift.to(), lift.from}})
            rides.push_back({fmt::format("{}/s{}_{}", lift.shaft, from, to > from ? "up" : "down"),
                             &lift,
                             from,
                             to,
                             middleOn(map[from], lift.tiles),
                             middleOn(map[to], lift.tiles),
                             {lift.tiles.width, lift.tiles.height, metres(map.level().doorHeight)}});
    }
    return rides;
}

}  // namespace oddfloor
