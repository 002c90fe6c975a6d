#include "core/plan/thin_wall_shapes.h"

#include <numbers>

#include "core/level/thin_walls.h"
#include "core/scene/positions.h"

namespace oddfloor {
namespace {

constexpr double kThickness = 0.26;

/// `overhang` lengthens it at both ends, to close corners.
Shape alongEdge(Rect tiles, Dir side, double overhang, Colour ink) {
    const glm::dvec3 middle = middleOf(tiles) + towards(side, 0.5);
    const double length = tiles.size().area() + 2 * overhang;
    const auto [width, height] = runsNorthSouth(side) ? std::pair{length, kThickness} : std::pair{kThickness, length};
    return {Shape::Form::Box, middle.x - width / 2, middle.y - height / 2, width, height, ink};
}

/// One shape for each straight stretch of those structures.
void addStretches(Shapes& shapes, const Room& room, EnumSet<Structure> structures, double overhang, Colour ink) {
    std::vector<std::pair<Rect, Dir>> stretches;
    forEachThinWall(room, [&](Point tile, Dir side, Structure structure) {
        if (!structures.has(structure)) return;
        const Point before = tile + (runsNorthSouth(side) ? Dir::West : Dir::South);
        const auto stretch = std::ranges::find_if(
            stretches, [&](const auto& one) { return one.second == side && one.first.contains(before); });
        if (stretch == stretches.end())
            stretches.emplace_back(Rect::at(tile), side);
        else
            stretch->first = stretch->first.united(Rect::at(tile));
    });
    for (const auto& [tiles, side] : stretches) shapes.push_back(alongEdge(tiles, side, overhang, ink));
}

/// A leaf for each tile, drawn open, with the quarter circle that it sweeps.
void addLeaves(Shapes& shapes, const Door& door, Colour ink) {
    constexpr int kChords = 4;
    constexpr double kReach = 0.85;
    const glm::dvec3 inwards = towards(door.facing, -kReach);
    for (Dir hinged = runsNorthSouth(door.facing) ? Dir::West : Dir::South; const Point tile : door.inside()) {
        const glm::dvec3 hinge = middleOf(Rect::at(tile)) + towards(door.facing, 0.5) + towards(hinged, kReach - 0.5);
        const auto sweptTo = [&](int chord) {
            const double angle = std::numbers::pi / 2 * chord / kChords;
            return hinge + inwards * std::cos(angle) + towards(hinged, -kReach) * std::sin(angle);
        };
        shapes.push_back(line(hinge, sweptTo(0), 0.1, ink));
        for (int chord = 0; chord < kChords; ++chord)
            shapes.push_back(line(sweptTo(chord), sweptTo(chord + 1), 0.05, ink));
        hinged = opposite(hinged);
    }
}

}  // namespace

void addThinWalls(Shapes& shapes, const Storey& storey, WallInks inks) {
    for (const Room& room : storey.rooms)
        if (room.thin) addStretches(shapes, room, {Structure::Wall, Structure::Window}, kThickness / 2, inks.wall);
    for (const Room& room : storey.rooms)
        if (room.thin) addStretches(shapes, room, {Structure::Window}, -0.05, inks.window);
    for (const Door& door : storey.doors)
        if (door.thin) addLeaves(shapes, door, inks.door);
}

}  // namespace oddfloor
