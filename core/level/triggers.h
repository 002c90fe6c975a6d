#pragma once

#include <glm/vec3.hpp>

#include "core/level/level.h"

// The planes that move the player, and the counting of laps. Checks, routes, walking and exports all go by these.
namespace oddfloor {

/// A plane across a passage, and one way through it.
struct Gate {
    /// Those just before it.
    Rect tiles;
    Dir heading = Dir::North;
    int layer = 0;
    /// In centimetres, at the plane.
    int floor = 0;
    /// That of its storey.
    int elevation = 0;

    /// On the floor, in metres.
    glm::dvec3 middle() const;
    double width() const { return tiles.size().area(); }
    /// How far past the plane a point lies, and how far to the left of its middle.
    double beyond(glm::dvec3 point) const;
    double aside(glm::dvec3 point) const;
    Gate reversed() const { return {tiles.moved(step(heading)), opposite(heading), layer, floor, elevation}; }
};

/// Red is onward along the seam's path, and blue is back.
enum class Side : uint8_t { Red, Blue };
template <>
inline constexpr auto kNames<Side> = nameList("red", "blue");

struct Trigger {
    const Seam* seam;
    Side side;
    Gate from;
    /// Crossing `from` is crossing this.
    Gate to;
    bool inIllusion = false;

    std::string id() const;
    /// Anticlockwise.
    int quarterTurns() const;
    glm::dvec3 turned(glm::dvec3 direction) const;
    glm::dvec3 carried(glm::dvec3 point) const { return to.middle() + turned(point - from.middle()); }
    /// Where a step from one of `from`'s tiles ends.
    Spot landingFrom(Point tile) const;

    /// The cell behind a portal.
    Point recess() const { return cellOf(from.reversed().tiles.origin()); }

    /// What entering a loop sets the lap count to; 0 for any other trigger.
    int lapSet() const;
    /// What crossing in the illusion adds to the count, and the count at which it lets the player out.
    int lapStep() const;
    int lapOut() const { return side == Side::Red ? seam->laps + 1 : 0; }
    /// Counts the lap, which is 0 outside a loop, and returns whether the player is moved.
    bool cross(int& lap) const;
};

/// Red first. They point to the seam.
std::vector<Trigger> triggersOf(const Seam& seam, int elevation = 0);

}  // namespace oddfloor
