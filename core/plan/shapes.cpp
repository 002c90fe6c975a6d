#include "core/plan/plan.h"

namespace oddfloor {
namespace {

/// One box for each run of equal values in a row; the first value of the enum is left blank.
template <class Enum>
void addRuns(Shapes& shapes, const Grid<Enum>& grid, double scale, double opacity) {
    for (const Point point : grid.bounds()) {
        if (grid[point] == Enum{}) continue;
        if (grid.valueOr(point + Dir::West) == grid[point])
            shapes.back().width += scale;
        else
            shapes.push_back(
                {Shape::Form::Box, point.x * scale, point.y * scale, scale, scale, inkOf(grid[point]), opacity});
    }
}

Shape inset(Shape::Form form, Rect tiles, double by, Colour colour, double opacity) {
    return {form, tiles.x + by, tiles.y + by, tiles.width - 2 * by, tiles.height - 2 * by, colour, opacity};
}

}  // namespace

std::array<std::array<double, 2>, 3> Shape::arrowCorners() const {
    const auto at = [&](Point offset) {
        return std::array{x + width * (1 + offset.x) / 2, y + height * (1 + offset.y) / 2};
    };
    return {at(step(facing)), at(diagonalAfter(turnedRight(facing))), at(diagonalAfter(opposite(facing)))};
}

Colour inkOf(Structure structure) {
    constexpr std::array<uint32_t, 6> kInks{0xc9ced6, 0xfffaf0, 0x465063, 0xf08a3c, 0x1f2530, 0x6cc4f0};
    return Colour::fromHex(kInks.at(static_cast<size_t>(structure)));
}

Colour inkOf(Anomaly anomaly) {
    constexpr std::array<uint32_t, 3> kInks{0xffffff, 0x7a45f0, 0xd6a206};
    return Colour::fromHex(kInks.at(static_cast<size_t>(anomaly)));
}

Colour inkOf(MarkerKind kind) {
    constexpr std::array<uint32_t, 6> kInks{0x14a05a, 0x1670e6, 0x888888, 0xe02d3c, 0xe0b000, 0x00b5ad};
    return Colour::fromHex(kInks.at(static_cast<size_t>(kind)));
}

Colour inkOf(const Marker& marker) {
    constexpr std::array<uint32_t, 3> kInks{0xe02d3c, 0xe8590c, 0xc2189b};
    const auto range = marker.properties.find(kRangeProperty);
    const auto named = range == marker.properties.end() ? std::nullopt : valueNamed<CombatRange>(toText(range->second));
    return marker.kind == MarkerKind::Enemy && named ? Colour::fromHex(kInks.at(static_cast<size_t>(*named)))
                                                     : inkOf(marker.kind);
}

void addTiles(Shapes& shapes, const Grid<Structure>& tiles) {
    addRuns(shapes, tiles, 1, 1);
}

void addAnomalies(Shapes& shapes, const Grid<Anomaly>& cells) {
    addRuns(shapes, cells, kTilesPerCell, 0.3);
}

void addObject(Shapes& shapes, Colour colour, Rect tiles, Dir facing, double opacity) {
    constexpr double kStripe = 0.16;
    shapes.push_back(inset(Shape::Form::Box, tiles, 0.08, colour, opacity));
    Shape front = inset(Shape::Form::Box, tiles, 0.08, Colour{}, 0.45 * opacity);
    if (facing == Dir::North) front.y += front.height - kStripe;
    if (facing == Dir::East) front.x += front.width - kStripe;
    (runsNorthSouth(facing) ? front.height : front.width) = kStripe;
    shapes.push_back(front);
}

void addMarker(Shapes& shapes, const Marker& marker, double opacity) {
    const Point tile = marker.at.tile;
    const bool landmark = isLandmark(marker.kind);
    shapes.push_back(inset(Shape::Form::Disc, Rect::at(tile), landmark ? -0.3 : 0.08, inkOf(marker), opacity));
    shapes.push_back(inset(marker.kind == MarkerKind::Collectible ? Shape::Form::Disc : Shape::Form::Arrow,
                           Rect::at(tile), landmark ? 0.12 : 0.3, Colour::fromHex(0xffffff), opacity));
    shapes.back().facing = marker.facing;
}

}  // namespace oddfloor
