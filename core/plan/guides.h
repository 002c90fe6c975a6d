#pragma once

#include "core/nav/level_map.h"
#include "core/nav/tile_map.h"

// What the plan and the 3D view draw to explain a level, and no player sees.
namespace oddfloor {

enum class Guide : uint8_t { Route, Triggers, Illusions, Patrols, Noise, Believed };
template <>
inline constexpr auto kNames<Guide> = nameList("route", "triggers", "illusions", "patrols", "noise", "believed");
using GuideSet = EnumSet<Guide>;
/// Those that are shown unasked.
inline constexpr GuideSet kUsualGuides{Guide::Route, Guide::Triggers, Guide::Illusions, Guide::Patrols, Guide::Noise};

inline constexpr Colour kRouteInk = Colour::fromHex(0x14a05a);
inline constexpr Colour kLinkInk = Colour::fromHex(0xb01ed0);

constexpr Colour inkOf(Side side) {
    return Colour::fromHex(side == Side::Red ? 0xf0283c : 0x1e78ff);
}

/// On the floor, in metres.
struct Stretch {
    glm::dvec3 from;
    glm::dvec3 to;
    /// Whether it lies in an illusion space, or leads to one.
    bool illusory = false;
    int storey = 0;
};

/// Broken where it teleports or rides a lift.
std::vector<Stretch> stretchesOf(const LevelMap& map, std::span<const Location> route);
/// The shortest route from the start to the exit, by way of the keys that it takes.
std::vector<Stretch> routeStretches(const Level& level);
/// Patrols differ in colour, so that each can be followed where they cross.
Colour inkOfPatrol(size_t ordinal);
/// From each way into a seam to where it leads on the same storey, and from a hairpin to its other copy.
std::vector<Stretch> linksOf(const TileMap& map);

}  // namespace oddfloor
