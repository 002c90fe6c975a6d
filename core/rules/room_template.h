#pragma once

#include <memory>

#include "core/base/problem.h"
#include "core/level/level.h"

namespace oddfloor {

inline constexpr int kLargestTemplateSide = 256;
/// The kinds of room that every level has one of.
inline const std::string kStartKind = "start";
inline const std::string kEndKind = "end";
/// A figure eight also has its crossbar, and the room behind its locked door.
inline const std::string kMiddleKind = "middle";
inline const std::string kExitKind = "exit";
/// The fragments of the two entrances, from the office outwards.
inline const std::vector<std::string> kFrontEntrance{"transition", "main_lobby", "front_desk", "main_entrance"};
inline const std::vector<std::string> kBackEntrance{"back_entrance", "backstreet"};
inline const std::string& kLobbyKind = kFrontEntrance[1];

inline bool isFragmentKind(std::string_view kind) {
    return std::ranges::count(kFrontEntrance, kind) + std::ranges::count(kBackEntrance, kind) > 0;
}
/// The kinds that lie south of the matrix, where the anchor puts them.
inline bool isEntranceKind(std::string_view kind) {
    return kind == kStartKind || isFragmentKind(kind);
}
/// The kinds of which a level has one without asking.
inline bool isUnaskedKind(std::string_view kind) {
    return kind == kEndKind || isEntranceKind(kind);
}

/// The kind of object that marks where an enemy may stand.
inline const std::string kEnemyPoint = "enemy";

struct TemplateObject {
    std::string kind{};
    /// Its south-west tile.
    Point at{};
    /// Without one, it turns its back to the nearest wall.
    std::optional<Dir> facing{};
    Chance chance = kAlways;
    /// Of the objects that name the same spot, one is drawn.
    std::string spot{};

    bool isEnemyPoint() const { return kind == kEnemyPoint; }
    bool operator==(const TemplateObject&) const = default;
};

/// Says more of the door slots that lie in one row or column with a tile.
struct SlotMark {
    Point at{};
    bool required = false;
    /// The player first enters by it. It is required too.
    bool wayIn = false;
    /// It meets only a slot of the same type. Empty is the type of all others, and of shared corridors.
    std::string type{};

    bool mustOpen() const { return required || wayIn; }
    bool operator==(const SlotMark&) const = default;
};

/// What a designer paints, or a recipe builds.
struct Drawing {
    Grid<Structure> tiles{};
    std::vector<TemplateObject> objects{};
    std::vector<SlotMark> marks{};

    /// The door slots that lie side by side with that tile; empty if it is none.
    Rect slotsAround(Point tile) const;
    /// A blank one where there is none.
    const SlotMark& markAt(Point tile) const;

    bool operator==(const Drawing&) const = default;
};

/// All but the first fill a box.
enum class Recipe : uint8_t { DrawerRoom, Ballroom, Courtyard, Hallway };
template <>
inline constexpr auto kNames<Recipe> = nameList("drawer_room", "ballroom", "courtyard", "hallway");

/// In tiles, with its walls: what it takes for a doorway between two vases.
inline constexpr int kSmallestBox = 5;

enum class TemplateType : uint8_t { Room, Block, Layout };
template <>
inline constexpr auto kNames<TemplateType> = nameList("room", "block", "layout");

/// The cells of a layout. Any other letter is a socket too.
inline constexpr char kHallwayGlyph = '.';
inline constexpr char kStartGlyph = 'S';
inline constexpr char kEndGlyph = 'E';

/// A furnishing block, as it is put into rooms.
struct Block {
    int weight = 0;
    std::optional<int> most{};
    TransformSet turns{};
    Drawing drawing{};
    /// What it takes of a room.
    Rect floor{};
    /// The sides on which it stands against a wall.
    DirSet walls{};
};

/// How much of a room's floor to fill, and with what.
struct Furnishing {
    Chance share{};
    /// Null if the theme has none.
    std::shared_ptr<const std::vector<Block>> blocks{};
};

struct DrawerRoomParameters {
    Range m{};
    Range k{};
    Chance singles{};
    Chance doubles{};
};

/// The columns and rows of a painted room that may repeat. Those that lie side by side repeat together.
struct Stretching {
    std::vector<int> columns{};
    std::vector<int> rows{};
    /// How many repeats a room may have, of columns and of rows each.
    int most = 0;
};

struct RoomTemplate {
    std::string name{};
    TemplateType type{};
    /// Empty unless it is a room.
    std::string kind{};
    int weight = 0;
    /// Centimetres; without one, the level's wall height.
    std::optional<int> height{};
    std::string theme{};
    TransformSet turns{};
    std::optional<Recipe> recipe{};
    DrawerRoomParameters drawerRoom{};
    Range width{};
    Range depth{};
    Range enemyPoints{};
    bool sky = false;
    std::optional<int> most{};
    Furnishing furnishing{};
    /// Empty for a recipe. Its objects are in the order of the file.
    Drawing drawing{};
    Stretching stretching{};
    /// A layout's, in capitals.
    Grid<char> cells{};

    /// Only the generator's own templates have another.
    RoomRole role = RoomRole::Asked;

    bool isRoom() const { return type == TemplateType::Room; }
    /// The order in which templates are drawn from: by size before name, so that renaming one seldom changes a level,
    /// and moving it in the file never does.
    std::pair<Size, std::string_view> rank() const { return {drawing.tiles.extent().size(), name}; }
};

/// Of the floor and walls that are painted in it.
Block asBlock(const RoomTemplate& block);

JsonPath templatePath(std::string_view name);

}  // namespace oddfloor
