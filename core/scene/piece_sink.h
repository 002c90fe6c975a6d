#pragma once

#include <boost/container/small_vector.hpp>
#include <fmt/format.h>
#include <set>

#include "core/nav/tile_map.h"
#include "core/scene/models.h"
#include "core/scene/positions.h"
#include "core/scene/scene.h"

// What the parts of buildScene share.
namespace oddfloor {

/// Centimetres.
struct Span {
    int bottom;
    int top;
};

/// Collects pieces, and gives each the id, theme, anomaly and chunk of the tile that owns it.
class PieceSink {
public:
    /// It begins on the ground.
    explicit PieceSink(const LevelMap& maps);

    /// Goes on to the next storey, if there is one. Pieces are given in heights from its floor.
    bool climb();

    const TileMap& map() const { return *map_; }

    const LevelMap& maps() const { return *maps_; }
    /// The top of what the storeys below have built at the tile.
    int roofBelow(Point tile) const { return roofs_.valueOr(tile, INT_MIN / 2) - map_->storey().elevation; }
    /// That of the room or corridor at the tile.
    const Theme& themeAt(Point tile) const;

    /// `role` tells it from the owner's other pieces of the same kind.
    Piece& add(Point owner, std::string_view role, const Piece& piece);
    /// One on this storey, which is added if there is none of that name. With `laps` it is there only at those counts.
    int chunkNamed(const std::string& name, const std::vector<int>& laps = {});
    /// A copy that lasts as long as the scene.
    std::string_view keep(std::string_view name);
    /// Stacks copies of `piece` in the standard heights until they fill `span`.
    void addStacked(Point owner, std::string_view role, Piece piece, Span span);

    Scene finish() && { return std::move(scene_); }

private:
    /// What the pieces of one tile share. It is worked out again only when the owner changes.
    struct Owner {
        std::optional<Point> tile;
        std::string idPrefix;
        std::string_view theme;
        Anomaly anomaly;
        int chunk;
    };

    void turnTo(Point owner);
    int corridorChunk(Point tile);

    void addSeamChunks();
    int addChunk(std::string name, int storey);

    const LevelMap* maps_;
    const TileMap* map_;
    /// The chunk of the first room of this storey.
    int firstRoom_ = 0;
    Grid<int> roofs_;
    Scene scene_;
    Owner owner_{};
    /// Their names, as the scene keeps them.
    std::set<std::string_view> themes_;
    std::map<Point, int> corridorChunks_;
    std::map<Point, int> seamChunks_;
    std::map<std::string, int> namedChunks_;
};

/// In its usual size.
inline Piece pieceAt(PieceKind kind, glm::dvec3 position, Dir facing = Piece().facing) {
    return {.kind = kind, .position = position, .facing = facing, .size = usualSizeOf(kind)};
}

struct Glazing {
    Dir facing;
    Span opening;
};
std::optional<Glazing> glazingAt(const TileMap& map, Point tile);
/// Of the door or window in a thin wall; empty if there is none.
Span openingAt(const TileMap& map, Point tile, Dir side);

enum class AirKind : uint8_t { Indoors, Window, Outdoors };

struct Air : Span {
    AirKind kind;
    /// Null outdoors and in a window.
    const Surface* surface = nullptr;
};

using Airs = boost::container::small_vector<Air, 4>;

/// What is not solid in a tile: along one side of it, or else anywhere.
Airs airOf(const TileMap& map, Point tile, std::optional<Dir> side = {});

/// What that air sees of a thin wall. In a shaft, the wall goes on as far as the air does.
inline Span partOf(Span wall, const Air& air, const TileMap::Tile& tile) {
    return tile.inShaft() && air.surface ? Span{air.bottom, air.top}
                                         : Span{std::max(air.bottom, wall.bottom), std::min(air.top, wall.top)};
}

/// Without what of the outdoors lies within a storey below.
Air aboveRoofs(const PieceSink& sink, Point tile, Air air);

/// Floors, ceilings, lights, caps, windows and pillars.
void addLevelsOfTile(PieceSink& sink, Point tile);
/// The wall panels that face into a tile.
void addWallsAround(PieceSink& sink, Point tile);
/// Corridor pillars, and the corners and ends of thin walls.
void addPosts(PieceSink& sink);
/// Door frames, portals and objects.
void addFittings(PieceSink& sink);

/// The role of one of several pieces that stand on each other.
inline std::string roleAtHeight(std::string_view role, int bottom) {
    return std::string(role).append(role.empty() ? "" : "_").append(fmt::format_int(bottom).c_str());
}

}  // namespace oddfloor
