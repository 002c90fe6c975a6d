#pragma once

#include "core/level/level.h"
#include "core/project/field.h"

namespace oddfloor {

inline constexpr int kLargestTemplateSide = 256;
/// The kinds of room that every level has one of.
inline const std::string kStartKind = "start";
inline const std::string kEndKind = "end";
/// The fragments of the two entrances, from the office outwards.
inline const std::vector<std::string> kFrontEntrance{"transition", "main_lobby", "front_desk", "main_entrance"};
inline const std::vector<std::string> kBackEntrance{"back_entrance", "backstreet"};
inline const std::string& kLobbyKind = kFrontEntrance[1];

/// The kinds that lie south of the matrix, where the anchor puts them.
inline bool isEntranceKind(std::string_view kind) {
    return kind == kStartKind || std::ranges::count(kFrontEntrance, kind) + std::ranges::count(kBackEntrance, kind) > 0;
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

/// What a designer paints, or a recipe builds.
struct Drawing {
    Grid<Structure> tiles{};
    std::vector<TemplateObject> objects{};

    bool operator==(const Drawing&) const = default;
};

enum class Recipe : uint8_t { DrawerRoom };
template <>
inline constexpr auto kNames<Recipe> = nameList("drawer_room");

struct DrawerRoomParameters {
    Range m{};
    Range k{};
    Chance singles{};
    Chance doubles{};
    Range enemyPoints{};
};

struct RoomTemplate {
    std::string name{};
    std::string kind{};
    int weight = 0;
    /// Centimetres; without one, the level's wall height.
    std::optional<int> height{};
    std::string theme{};
    TransformSet turns{};
    std::optional<Recipe> recipe{};
    DrawerRoomParameters drawerRoom{};
    /// Empty for a recipe. Its objects are in the order of the file.
    Drawing drawing{};
};

JsonPath templatePath(std::string_view name);
Fields templateFields();
Fields objectFields();
RoomTemplate readTemplate(const std::string& name, const Json& json, Problems& problems);
Fields pinnedObjectFields();
std::vector<TemplateObject> readPinnedObjects(const Json& pin, const JsonPath& path, const std::string& key,
                                              Problems& problems);
/// Leaves out whatever is at its default.
Json toJson(const TemplateObject& object);

}  // namespace oddfloor
