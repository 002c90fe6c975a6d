#pragma once

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "core/base/colour.h"
#include "core/base/geometry.h"

namespace oddfloor {

enum class Anomaly : uint8_t { Plain, Space, Time };
template <>
inline constexpr auto kNames<Anomaly> = nameList("plain", "space", "time");
inline constexpr std::string_view kAnomalyGlyphs = ".ST";

/// A setting that Oddfloor only hands on to the game.
using Property = std::variant<std::string, double, bool>;
using Properties = std::map<std::string, Property>;
std::string toText(const Property& property);

/// `Own` is the colour of the kind of object that has the box; no theme sets it.
enum class Material : uint8_t {
    Floor,
    Wall,
    Pillar,
    WallTop,
    Ceiling,
    Trim,
    Wood,
    Metal,
    Enamel,
    Plastic,
    Fabric,
    Leaves,
    Glass,
    Screen,
    Light,
    Own
};
template <>
inline constexpr auto kNames<Material> =
    nameList("floor", "wall", "pillar", "wall_top", "ceiling", "trim", "wood", "metal", "enamel", "plastic", "fabric",
             "leaves", "glass", "screen", "light", "own");

/// A material's colour under each anomaly.
struct Look {
    Colour plain{};
    Colour space{};
    Colour time{};

    Colour under(Anomaly anomaly) const { return std::array{plain, space, time}[static_cast<size_t>(anomaly)]; }
    bool operator==(const Look&) const = default;
};

enum class Flooring : uint8_t { Carpet, Tile };
template <>
inline constexpr auto kNames<Flooring> = nameList("carpet", "tile");

enum class Windows : uint8_t { Bare, Blinds, None };
template <>
inline constexpr auto kNames<Windows> = nameList("bare", "blinds", "none");

enum class Lights : uint8_t { Panels, Strips, None };
template <>
inline constexpr auto kNames<Lights> = nameList("panels", "strips", "none");

enum class Stars : uint8_t { Few, Many, None };
template <>
inline constexpr auto kNames<Stars> = nameList("few", "many", "none");

enum class GridLines : uint8_t { Everywhere, Floor, None };
template <>
inline constexpr auto kNames<GridLines> = nameList("everywhere", "floor", "none");

enum class PortalFrame : uint8_t { Glowing, Door, None };
template <>
inline constexpr auto kNames<PortalFrame> = nameList("glowing", "door", "none");

/// What shows that something is Space, or a portal. It is no part of a level's hash.
struct Signs {
    Stars stars = Stars::Few;
    GridLines grid = GridLines::Everywhere;
    Colour gridColour = Colour::fromHex(0x4df2f2);
    PortalFrame portalFrame = PortalFrame::Glowing;

    bool operator==(const Signs&) const = default;
};

struct Theme {
    Flooring flooring = Flooring::Carpet;
    Windows windows = Windows::Bare;
    Lights lights = Lights::Panels;
    std::map<Material, Look> looks{};
    Signs signs{};

    Colour colourOf(Material material, Anomaly anomaly) const;
    bool operator==(const Theme&) const = default;
};

/// Centimetres east, north and up from the south-west corner of an object that faces south.
struct Box {
    std::array<int, 3> at{};
    std::array<int, 3> size{};
    Material material = Material::Own;

    bool operator==(const Box&) const = default;
};

/// What an object is for. The last three give a marker of that kind.
enum class ObjectRole : uint8_t { Furniture, Jump, Crouch, Catwalk, Stairs, Objective, Target, Boss };
template <>
inline constexpr auto kNames<ObjectRole> =
    nameList("furniture", "jump", "crouch", "catwalk", "stairs", "objective", "target", "boss");

constexpr bool isObstacleRole(ObjectRole role) {
    return role == ObjectRole::Jump || role == ObjectRole::Crouch;
}

constexpr bool isDeckRole(ObjectRole role) {
    return role == ObjectRole::Catwalk || role == ObjectRole::Stairs;
}

constexpr bool isMarkerRole(ObjectRole role) {
    return role >= ObjectRole::Objective;
}

/// What holds an object up. One on a surface stands on the furniture of its tile, if there is any.
enum class Mount : uint8_t { Floor, Wall, Surface };
template <>
inline constexpr auto kNames<Mount> = nameList("floor", "wall", "surface");

struct ObjectKind {
    /// In tiles, when facing south.
    Size footprint{1, 1};
    ObjectRole role = ObjectRole::Furniture;
    /// Nothing else stands on its tiles. Solid furniture also stops the player.
    bool solid = true;
    /// Its top is set against the ceiling.
    bool overhead = false;
    /// Its colour on plans.
    Colour colour{};
    std::vector<Box> boxes{};
    Properties properties{};
    Mount mount = Mount::Floor;
    /// Unless this is empty, furnishing puts it only on these kinds, or on the walls of rooms that have one.
    std::vector<std::string> goesWith{};
    /// Furnishing stands nothing on it.
    bool bare = false;

    /// The heights of its lowest and its highest point.
    int foot() const;
    int height() const;

    Rect tilesAt(Point southWest, Dir facing) const {
        return Rect::at(southWest, runsNorthSouth(facing) ? footprint : Size{footprint.height, footprint.width});
    }
    bool operator==(const ObjectKind&) const = default;
};

/// The kinds of object and the themes that a project may use, or that a level does.
struct Catalog {
    std::map<std::string, ObjectKind, std::less<>> objects{};
    std::map<std::string, Theme, std::less<>> themes{};

    /// There must be one.
    const ObjectKind& kindNamed(std::string_view name) const { return objects.find(name)->second; }

    /// That of a theme with no looks, if there is none of that name.
    const Theme& themeNamed(std::string_view name) const;
    Colour colourOf(std::string_view theme, Material material, Anomaly anomaly) const {
        return themeNamed(theme).colourOf(material, anomaly);
    }
    bool operator==(const Catalog&) const = default;
};

const Catalog& builtInCatalog();

}  // namespace oddfloor
