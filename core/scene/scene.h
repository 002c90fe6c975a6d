#pragma once

#include <glm/vec3.hpp>
#include <map>
#include <memory>
#include <memory_resource>

#include "core/level/level.h"
#include "core/nav/level_map.h"
#include "core/rules/models.h"

// A level as modular pieces. Lengths are in metres: x east, y north, z up.
namespace oddfloor {

/// Baked light: the edges and corners of a floor or wall piece that something stands against. On a wall, south is
/// its foot, and west and east are its ends.
struct Shade {
    DirSet sides{};
    CornerSet corners{};
    /// Under furniture.
    bool covered = false;
};

/// Its origin is where pivotOf says, and its own x axis points out of its front. Its scene holds its names.
struct Piece {
    /// Owner, local tile and role: the same in every export of the level.
    std::string_view id{};
    PieceKind kind = PieceKind::Floor;
    /// For an object, its kind in the catalog.
    std::string_view objectKind{};
    glm::dvec3 position{};
    Dir facing = Dir::East;
    /// Along its own axes.
    glm::dvec3 size{};
    std::string_view theme{};
    Anomaly anomaly = Anomaly::Plain;
    Shade shade{};
    int chunk = 0;
    /// The tile that it belongs to.
    Point owner{};
    int storey = 0;
    /// Seen only from outside the building.
    bool outdoors = false;

    std::string_view kindName() const { return kind == PieceKind::Object ? objectKind : nameOf(kind); }
};

struct Scene {
    /// The names of the groups that pieces fall into: each room, in order from the ground up, each illusion space and
    /// end of a portal, the objects of each set of a loop's laps, and each 8 x 8 cells that has other corridors.
    std::vector<std::string> chunks{};
    /// For each of those.
    std::vector<int> chunkStoreys{};
    /// By their numbers, the chunks of objects that are there on some laps only, and the lap counts at which they are.
    std::map<int, std::vector<int>> chunkLaps{};
    std::vector<Piece> pieces{};
    /// A large level has a million pieces, so their names are packed here. Copies of the scene share them.
    std::shared_ptr<std::pmr::monotonic_buffer_resource> names{};
};

Scene buildScene(const LevelMap& map);
inline Scene buildScene(const Level& level) {
    return buildScene(LevelMap(level));
}

}  // namespace oddfloor
