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
    int storey = 0;

    /// On the floor, in metres.
    glm::dvec3 middle() const;
    double width() const { return tiles.size().area(); }
    /// How far past the plane a point lies, and how far to the left of its middle.
    double beyond(glm::dvec3 point) const;
    double aside(glm::dvec3 point) const;
    Gate reversed() const { return {tiles.moved(step(heading)), opposite(heading), layer, floor, elevation, storey}; }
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
    /// In the ring of a loop, where it counts laps.
    bool inIllusion = false;
    /// It is an end of a portal, and shows what lies beyond `to`. Otherwise all that is seen from it is the same there.
    bool seeThrough = false;
    bool doorway = false;
    /// What lies behind its plane is built for it, and is not a door or a passage of the level.
    bool recess = false;
    /// That of its portal, unless that is plain.
    const Latch* latch = nullptr;
    /// Tells it from the seam's other triggers of that side.
    std::string prefix{};

    std::string id() const;
    /// Anticlockwise.
    int quarterTurns() const;
    glm::dvec3 turned(glm::dvec3 direction) const;
    glm::dvec3 carried(glm::dvec3 point) const { return to.middle() + turned(point - from.middle()); }
    /// Where a step from one of `from`'s tiles ends.
    Location landingFrom(Point tile) const;
    /// Whether it is a doorway with leaves, which only a portal that shows itself goes without.
    bool hasLeaves() const { return doorway && (seam->disguised || seam->kind != SeamKind::Portal || latch); }

    /// What entering a loop sets the lap count to; 0 for any other trigger.
    int lapSet() const;
    /// Whether it counts laps by lapStep and lapOut. Those of a test go by lapAfter alone.
    bool addsLaps() const { return inIllusion && seam->turnBackOn.empty(); }
    /// What crossing in the ring adds to the count, and the count at which it lets the player out.
    int lapStep() const;
    int lapOut() const { return side == Side::Red ? seam->laps + 1 : 0; }
    /// The count after crossing in the ring; 0 lets the player out.
    int lapAfter(int count) const;
    /// In a test, lapAfter for each count from 0 on. Otherwise empty.
    std::vector<int> lapTable() const;
    /// Counts the lap, which is 0 outside a loop, and returns whether the player is moved.
    bool cross(int& lap) const;
};

/// Those of its hairpin and then those of its portals, red before blue. They point to the seam, which is on `storey`.
std::vector<Trigger> triggersOf(const Level& level, int storey, const Seam& seam);

}  // namespace oddfloor
