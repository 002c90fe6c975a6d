#include "core/level/connectors.h"

#include "core/level/decks.h"

namespace oddfloor {
namespace {

constexpr int kThinnestSlab = 20;
/// Any lower, and the foot of a flight would have less than 2 m under the flight above.
constexpr int kLowestStorey = 290;
/// Between the ceiling over the head of a step's tile and the foot of the one above it.
constexpr int kFlightThickness = 10;

/// The tiles across it and into it.
Size extentOf(const Connector& connector) {
    const Size size = connector.tiles.size();
    return runsNorthSouth(connector.facing) ? size : Size{size.height, size.width};
}

int flightLengthOf(const Connector& stairs) {
    return extentOf(stairs).height - extentOf(stairs).width / 2;
}

/// So many rows or columns from that side.
Rect stripOf(Rect tiles, Dir side, int depth) {
    return edgeOf(tiles, side).united(edgeOf(tiles, side).moved(step(side) * (1 - depth)));
}

Dir sideOn(const Connector& stairs, int storey) {
    return storey == stairs.from ? turnedLeft(stairs.facing) : turnedRight(stairs.facing);
}

}  // namespace

int storeyHeightFor(int corridorHeight) {
    return std::max(corridorHeight + kThinnestSlab, kLowestStorey);
}

Size stairsSizeFor(int height, int width) {
    return {2 * width, (height + 2 * kFlightRise - 1) / (2 * kFlightRise) + width};
}

bool isWellFormed(const Connector& connector) {
    constexpr int kLongest = 32;
    const auto [across, deep] = extentOf(connector);
    if (std::min(across, deep) < 1 || std::max(across, deep) > kLongest) return false;
    return connector.kind == ConnectorKind::Lift || (across % 2 == 0 && flightLengthOf(connector) > 0);
}

Rect halfOn(const Connector& stairs, int storey) {
    return stripOf(stairs.tiles, sideOn(stairs, storey), extentOf(stairs).width / 2);
}

Gate gateOn(const Connector& stairs, int storey) {
    const Dir across = opposite(sideOn(stairs, storey));
    const Rect landing = stripOf(halfOn(stairs, storey), opposite(stairs.facing), extentOf(stairs).width / 2);
    return {edgeOf(landing, across), across};
}

std::vector<Stack> flightOn(const Connector& stairs, int storey, const Level& level) {
    const int height = level.storeys[stairs.to()].elevation - level.storeys[stairs.from].elevation;
    const int climb = storey == stairs.from ? height / 2 : height / 2 - height;
    const int length = flightLengthOf(stairs);
    const auto floorAfter = [&](int rows) { return climb * std::min(rows, length) / length; };

    std::vector<Stack> stacks;
    Rect row = edgeOf(halfOn(stairs, storey), stairs.facing);
    for (int i = 0; i < extentOf(stairs).height; ++i, row = row.moved(step(opposite(stairs.facing)))) {
        const auto [low, high] = std::minmax({floorAfter(i), floorAfter(i + 1)});
        const Surface surface{.floor = low,
                              .ceiling = low + height - (low == high ? kThinnestSlab : kFlightThickness),
                              .rise = high - low,
                              .uphill = climb > 0 ? opposite(stairs.facing) : stairs.facing,
                              .stairwell = true};
        for (const Point tile : row) stacks.push_back({tile, {surface}});
    }
    return stacks;
}

std::vector<ThinWall> wallsOf(const Connector& connector, const Room& room) {
    std::vector<ThinWall> walls;
    for (const Dir side : kDirs)
        for (const Point tile : edgeOf(connector.tiles, side))
            if (side != connector.facing && room.tiles.valueOr(tile + side) == Structure::Floor)
                walls.push_back({tile, side, 0, room.height});
    if (connector.kind == ConnectorKind::Lift) return walls;

    const Dir across = gateOn(connector, connector.from).heading;
    const Rect flight = stripOf(halfOn(connector, connector.from), connector.facing, flightLengthOf(connector));
    for (const Point tile : edgeOf(flight, across)) walls.push_back({tile, across, 0, room.height});
    return walls;
}

}  // namespace oddfloor
