#pragma once

#include "core/nav/tile_map.h"
#include "core/rules/project.h"
#include "core/scene/scene.h"

namespace oddfloor {

/// A room that one asset can stand for, as it is what its template shows. The map and the project must outlive it.
class Prefab {
public:
    /// Fails with the reason if the room differs from the template.
    static Result<Prefab> of(const TileMap& map, const Room& room, const Project& project);

    /// The middle of the rectangle round the template's floor.
    glm::dvec3 pivot() const;

    /// The inside of the room, but for what varies by seed: its door slots, and objects that may be missing.
    bool holds(const Piece& piece) const;

private:
    Prefab(const TileMap& map, const Room& room) : map_(&map), room_(&room) {}

    const TileMap* map_;
    const Room* room_;
    /// The template's, where they lie in the level.
    Grid<Structure> tiles_;
    std::vector<std::string> objectIds_;
};

/// The property by which a kit's row names the state of its template that its prefab was made for.
inline const std::string kShapeProperty = "shape";
/// And the height in metres that it was made in, where the template leaves that to the level.
inline const std::string kHeightProperty = "height";

/// A short hash of what a prefab of the template holds.
std::string shapeOf(const RoomTemplate& painted);

/// That of its starter file, in centimetres: the template's own, or else the first level's.
int prefabHeightOf(const Project& project, const RoomTemplate& painted);

/// The pieces that a prefab of the template stands for, as it is drawn and with its pivot at the origin.
Scene prefabGreybox(const Project& project, const RoomTemplate& painted);

}  // namespace oddfloor
