#include "core/plan/plan.h"
#include "core/scene/positions.h"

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

/// One that is used up has a dark rim.
void addKey(Shapes& shapes, Point tile, Colour colour, bool isUsedUp) {
    const glm::dvec3 middle = middleOf(Rect::at(tile));
    const Colour white = Colour::fromHex(0xffffff);
    if (isUsedUp) shapes.push_back(inset(Shape::Form::Disc, Rect::at(tile), -0.45, kLabelInk, 1));
    shapes.push_back(inset(Shape::Form::Disc, Rect::at(tile), -0.3, colour, 1));
    shapes.push_back({Shape::Form::Disc, middle.x - 0.6, middle.y - 0.28, 0.56, 0.56, white});
    shapes.push_back(line(middle - glm::dvec3(0.2, 0, 0), middle + glm::dvec3(0.5, 0, 0), 0.18, white));
    shapes.push_back(line(middle + glm::dvec3(0.4, 0, 0), middle + glm::dvec3(0.4, -0.28, 0), 0.18, white));
}

/// A lever on a square plate.
void addSwitch(Shapes& shapes, Point tile, Colour colour) {
    const glm::dvec3 middle = middleOf(Rect::at(tile));
    const Colour white = Colour::fromHex(0xffffff);
    shapes.push_back(inset(Shape::Form::Box, Rect::at(tile), -0.25, colour, 1));
    shapes.push_back(line(middle + glm::dvec3(-0.45, -0.4, 0), middle + glm::dvec3(0.45, -0.4, 0), 0.18, white));
    shapes.push_back(line(middle + glm::dvec3(0, -0.4, 0), middle + glm::dvec3(0.25, 0.25, 0), 0.16, white));
    shapes.push_back({Shape::Form::Disc, middle.x + 0.03, middle.y + 0.1, 0.46, 0.46, white});
}

/// A beam, a camera's cone, or a panel.
void addTrap(Shapes& shapes, const Marker& trap) {
    const Rect tile = Rect::at(trap.at.tile);
    const auto type = valueNamed<TrapType>(trap.text(kTypeProperty));
    if (type == TrapType::Laser) {
        const glm::dvec3 from = middleOf(tile) - towards(trap.facing, 0.35);
        shapes.push_back(
            line(from, from + towards(trap.facing, trap.number(kLengthProperty) - 0.3), 0.28, inkOf(trap)));
        return;
    }
    shapes.push_back(
        inset(type == TrapType::Camera ? Shape::Form::Arrow : Shape::Form::Box, tile, 0.1, inkOf(trap), 1));
    shapes.back().facing = opposite(trap.facing);
}

}  // namespace

std::array<std::array<double, 2>, 3> Shape::arrowCorners() const {
    const auto at = [&](Point offset) {
        return std::array{x + width * (1 + offset.x) / 2, y + height * (1 + offset.y) / 2};
    };
    return {at(step(facing)), at(diagonalAfter(turnedRight(facing))), at(diagonalAfter(opposite(facing)))};
}

Shape line(glm::dvec3 from, glm::dvec3 to, double thickness, Colour colour, double opacity) {
    return {.form = Shape::Form::Line,
            .x = from.x,
            .y = from.y,
            .width = to.x - from.x,
            .height = to.y - from.y,
            .colour = colour,
            .opacity = opacity,
            .thickness = thickness};
}

Colour inkOf(Structure structure) {
    constexpr std::array<uint32_t, 6> kInks{0xc9ced6, 0xfffaf0, 0x465063, 0xf08a3c, 0x1f2530, 0x3aa8e8};
    return Colour::fromHex(kInks.at(static_cast<size_t>(structure)));
}

Colour inkOf(Anomaly anomaly) {
    constexpr std::array<uint32_t, 3> kInks{0xffffff, 0x7a45f0, 0xd6a206};
    return Colour::fromHex(kInks.at(static_cast<size_t>(anomaly)));
}

Colour inkOf(MarkerKind kind) {
    constexpr std::array<uint32_t, kNames<MarkerKind>.size()> kInks{0x00a884, 0x1553d8, 0x888888, 0xc81428, 0xf0c419,
                                                                    0x00b5ad, 0x6b7685, 0xf5a3b5, 0xff1f4b, 0x9a5b1e,
                                                                    0xf08c00, 0xc92a2a, 0x7b1fa2, 0xf0c419};
    return Colour::fromHex(kInks.at(static_cast<size_t>(kind)));
}

Colour inkOfLock(std::string_view lock) {
    for (const auto& [name, ink] :
         {std::pair{"red", 0xc01020}, {"blue", 0x1e5ae6}, {"green", 0x12b08c}, {"small", 0x7c8796}})
        if (lock.starts_with(name)) return Colour::fromHex(ink);
    return inkOf(MarkerKind::Key);
}

Colour inkOf(const Marker& marker) {
    if (opensLocks(marker.kind)) return inkOfLock(lockOpenedBy(marker));
    constexpr std::array<uint32_t, 3> kInks{0xc81428, 0xffa51f, 0x4a1060};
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

void addObject(Shapes& shapes, const ObjectKind& kind, Point at, Dir facing, double opacity) {
    constexpr double kStripe = 0.16;
    const Rect tiles = kind.tilesAt(at, facing);
    const Colour colour = kind.colour;
    if (kind.mount == Mount::Surface)
        return shapes.push_back(inset(Shape::Form::Disc, tiles, 0.41, colour, 0.6 * opacity));
    if (kind.mount == Mount::Wall) {
        const Rect back = edgeOf(tiles, opposite(facing));
        const glm::dvec3 middle = middleOf(back) - towards(facing, 0.3);
        const glm::dvec3 half = towards(turnedLeft(facing), back.size().area() / 2.0 - 0.25);
        return shapes.push_back(line(middle - half, middle + half, 0.1, colour, opacity));
    }
    shapes.push_back(inset(Shape::Form::Box, tiles, 0.08, colour, opacity));
    Shape front = inset(Shape::Form::Box, tiles, 0.08, Colour{}, 0.45 * opacity);
    if (facing == Dir::North) front.y += front.height - kStripe;
    if (facing == Dir::East) front.x += front.width - kStripe;
    (runsNorthSouth(facing) ? front.height : front.width) = kStripe;
    shapes.push_back(front);
}

void addMarker(Shapes& shapes, const Marker& marker, double opacity) {
    const Point tile = marker.at.tile;
    const auto add = [&](Shape::Form form, double by) {
        shapes.push_back(inset(form, Rect::at(tile), by, inkOf(marker), opacity));
    };
    if (marker.kind == MarkerKind::Waypoint) return add(Shape::Form::Disc, 0.3);
    if (marker.kind == MarkerKind::Prop) return add(Shape::Form::Box, 0.24);
    if (marker.kind == MarkerKind::Key) return addKey(shapes, tile, inkOf(marker), isConsumed(marker));
    if (marker.kind == MarkerKind::Switch) return addSwitch(shapes, tile, inkOf(marker));
    if (marker.kind == MarkerKind::Trap || marker.kind == MarkerKind::TrapSpot) return addTrap(shapes, marker);
    const bool landmark = isLandmark(marker.kind);
    shapes.push_back(inset(Shape::Form::Disc, Rect::at(tile), landmark ? -0.3 : 0.08, inkOf(marker), opacity));
    shapes.push_back(inset(marker.kind == MarkerKind::Collectible || marker.kind == MarkerKind::Objective ||
                                   marker.kind == MarkerKind::Target
                               ? Shape::Form::Disc
                               : Shape::Form::Arrow,
                           Rect::at(tile), landmark ? 0.12 : 0.3, Colour::fromHex(0xffffff), opacity));
    shapes.back().facing = marker.facing;
}

}  // namespace oddfloor
