#include <fmt/format.h>

#include "core/level/connectors.h"
#include "core/validate/level_checks.h"

namespace oddfloor {
namespace {

/// Empty if it can be used from that storey.
std::string_view faultOf(const Connector& connector, const TileMap& map) {
    if (std::ranges::count(map.connectors(), &connector) == 0) return "does not stand on the floor of a room";
    const bool isLift = connector.kind == ConnectorKind::Lift;
    const Rect own = isLift ? connector.tiles : halfOn(connector, map.storeyNumber());
    if (!allOf(own, [&](Point tile) { return map.isFree({tile}); })) return "has something standing in it";
    for (const Point tile : edgeOf(own, connector.facing))
        if (map.isFree({tile + connector.facing})) return {};
    return "has no free floor before it";
}

void checkConnectors(const LevelMap& map, Problems& problems) {
    for (const Connector& connector : map.level().connectors)
        for (const int storey : {connector.from, connector.to()})
            if (const std::string_view fault = faultOf(connector, map[storey]); !fault.empty())
                appendNew(problems, {error("bad_connector", placeOf(map[storey], connector.tiles.origin()),
                                           fmt::format("On this storey, {} {}.", connector.shaft, fault),
                                           "Restore its room, or remove it.")});
}

void checkWells(const LevelMap& map, Problems& problems) {
    for (const auto& room : everyOf(map.level(), &Storey::rooms)) {
        const auto opensIntoRoom = [&](Point tile) {
            return room.storey > 0 && map[room.storey][tile].inWell() && map[room.storey - 1].roomAt(tile) &&
                   map[room.storey - 1][tile].structure == Structure::Floor;
        };
        if (!allOf(room->well, opensIntoRoom))
            problems.push_back(
                error("bad_well", placeOf(map[room.storey], room->well.origin()),
                      fmt::format("The opening in the floor of {} does not lie over floor of a room.", room->id),
                      "Move the two rooms back over each other, or remove this one."));
    }
}

/// Keeps the height up to which each tile is built, from the ground up.
void checkClearance(const LevelMap& map, Problems& problems) {
    Grid<int> roofs(map.bounds(), INT_MIN);
    for (const TileMap& storey : map) {
        const int elevation = storey.storey().elevation;
        const int slab = map.level().slabUnder(storey.storeyNumber());
        std::optional<Point> clash;
        for (const Point tile : map.bounds()) {
            const TileMap::Tile& here = storey.within(tile);
            if (here.space == TileMap::kNoSpace) continue;
            // A roof may lie within the slab of a room, but not in stairs that sink below it.
            const int lowest = here.inSeam() ? std::min(storey.bottomAt(tile), -slab) : 0;
            if (!clash && roofs[tile] > elevation + lowest) clash = tile;
            roofs[tile] = std::max(roofs[tile], elevation + storey.topAt(tile));
        }
        if (clash)
            problems.push_back(
                error("storeys_overlap", placeOf(storey, *clash),
                      fmt::format("Here a storey below reaches up into {}.", storey.nameOfSpace(storey[*clash].space)),
                      "Move one of the two, or make the lower room less high."));
    }
}

}  // namespace

Problems checkStoreys(const LevelMap& map) {
    Problems problems;
    checkWells(map, problems);
    if (map.level().storeyCount() == 1) return problems;
    checkConnectors(map, problems);
    checkClearance(map, problems);
    return problems;
}

}  // namespace oddfloor
