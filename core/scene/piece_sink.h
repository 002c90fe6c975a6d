#pragma once

#include "core/level/tile_map.h"
#include "core/scene/scene.h"

// What the parts of buildScene share.
namespace oddfloor {

inline constexpr double kHalfWall = 0.1;

/// Centimetres.
struct Span {
    int bottom;
    int top;
};

/// Collects pieces, and gives each the id, theme, anomaly and chunk of the tile that owns it.
class PieceSink {
public:
    explicit PieceSink(const TileMap& map);

    const TileMap& map() const { return *map_; }

    /// That of the room or corridor at the tile.
    const Theme& themeAt(Point tile) const;

    /// `role` tells it from the owner's other pieces of the same kind.
    Piece& add(Point owner, std::string_view role, Piece piece);
    /// Stacks copies of `piece` in the standard heights until they fill `span`.
    void addStacked(Point owner, std::string_view role, Piece piece, Span span);

    Scene finish() && { return std::move(scene_); }

private:
    int corridorChunk(Point tile);

    const TileMap* map_;
    Scene scene_;
    std::map<Point, int> corridorChunks_;
    std::map<Point, int> seamChunks_;
};

inline glm::dvec3 middleOf(Rect tiles, int height = 0) {
    return {tiles.x + tiles.width / 2.0, tiles.y + tiles.height / 2.0, metres(height)};
}
inline glm::dvec3 towards(Dir dir, double distance) {
    return {step(dir).x * distance, step(dir).y * distance, 0};
}
/// The point on the floor of a spot where a marker stands.
inline glm::dvec3 positionOf(const TileMap& map, Spot spot) {
    return middleOf(Rect::at(spot.tile), map.floorAt(spot));
}
/// A box round a trigger's plane that is this deep is not passed in one frame at a run.
inline constexpr double kTriggerDepth = 1;
/// From the floor to the ceiling, at its plane.
inline double heightOf(const TileMap& map, const Trigger& trigger) {
    const Gate beyond = trigger.from.reversed();
    const Spot spot{beyond.tiles.origin(), beyond.layer};
    return map.exists(spot) ? metres(map.surfacesAt(spot.tile)[spot.layer].ceilingAt(beyond.heading) - beyond.floor)
                            : 0;
}
inline bool isClosed(const TileMap& map, Point tile, Dir side) {
    return map[tile].walls.has(side) || isBarrier(map[tile + side].structure);
}

/// Floor of a room that is open to the sky, and not under the rim along its walls.
bool isUnderSky(const TileMap& map, Point tile);

struct Glazing {
    Dir facing;
    Span opening;
};
std::optional<Glazing> glazingAt(const TileMap& map, Point tile);

enum class AirKind : uint8_t { Indoors, Window, Outdoors };

struct Air : Span {
    AirKind kind;
    /// Null outdoors and in a window.
    const Surface* surface = nullptr;
};

/// What is not solid in a tile: along one side of it, or else anywhere.
std::vector<Air> airOf(const TileMap& map, Point tile, std::optional<Dir> side = {});

/// Floors, ceilings, lights, caps, windows and pillars.
void addLevelsOfTile(PieceSink& sink, Point tile);
/// The wall panels that face into a tile.
void addWallsAround(PieceSink& sink, Point tile);
/// Corridor pillars, and the corners and ends of thin walls.
void addPosts(PieceSink& sink);
/// Door frames, portals and objects.
void addFittings(PieceSink& sink);

}  // namespace oddfloor
