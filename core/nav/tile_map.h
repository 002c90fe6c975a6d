#pragma once

#include <map>
#include <span>

#include "core/level/triggers.h"

namespace oddfloor {

/// A storey's rooms and corridors laid onto one grid, to answer what is at a tile. The level must outlive it.
class TileMap {
public:
    static constexpr int kNoSpace = -1;

    /// What a tile is part of: a seam or its illusion, stairs or a lift, an opening in the floor, the floor under
    /// one, a room with thin walls, or the place of an object that is there on some laps only.
    enum class Mark : uint8_t { Seam, Shaft, Well, UnderWell, Thin, Changing };

    struct Tile {
        /// Rooms count from 0, and corridor cells go on from there. A shared wall belongs to the taller room.
        int space = kNoSpace;
        int firstSurface = 0;
        uint8_t surfaceCount = 0;
        Structure structure = Structure::Outside;
        /// The sides that have a thin wall or a railing.
        DirSet walls{};
        /// The sides that have a trigger's plane on any layer, or that lead on to another storey's stairs.
        DirSet gates{};
        EnumSet<Mark> marks{};
        /// Its one floor is on the ground and free, with room to stand, and it has no lock, no trigger and no wall that
        /// stops short. Most tiles are, and they need no closer look.
        bool plain = false;
        /// A bit for each layer that a solid object stands on.
        uint8_t blockedLayers = 0;
        /// That of an obstacle or of stairs on its lowest layer.
        ObjectRole role = ObjectRole::Furniture;

        bool inSeam() const { return marks.has(Mark::Seam); }
        bool inShaft() const { return marks.has(Mark::Shaft); }
        bool inWell() const { return marks.has(Mark::Well); }
        bool underWell() const { return marks.has(Mark::UnderWell); }
        bool inThinRoom() const { return marks.has(Mark::Thin); }
    };

    /// A tile that two spaces claim, other than a wall or doorway that both agree on.
    struct Overlap {
        Point tile;
        int first;
        int second;
    };

    TileMap(const Level& level, int storey) : TileMap(level, storey, level.bounds(storey)) {}
    /// `tiles` must hold the storey.
    TileMap(const Level& level, int storey, Rect tiles);
    TileMap(Level&&, int) = delete;

    const Level& level() const { return *level_; }
    const Storey& storey() const { return *storey_; }
    int storeyNumber() const { return storeyNumber_; }
    Anomaly anomalyAt(Point tile) const { return level_->anomalyAt(storeyNumber_, tile); }
    /// That of the room or corridor at the tile.
    const std::string& themeAt(Point tile) const;
    const Seam* illusionAt(Point tile) const { return level_->illusionAt(storeyNumber_, tile); }
    /// One tile wider than the level on each side.
    const Rect& bounds() const { return tiles_.bounds(); }
    const Tile& operator[](Point tile) const { return tiles_.contains(tile) ? tiles_[tile] : kOutside; }
    /// With no test of the bounds; for a tile that is in a space or beside one.
    const Tile& within(Point tile) const { return tiles_[tile]; }
    const std::vector<Overlap>& overlaps() const { return overlaps_; }

    const Room* roomAt(Point tile) const {
        const int space = (*this)[tile].space;
        return space >= 0 && space < std::ssize(storey_->rooms) ? &storey_->rooms[space] : nullptr;
    }
    const Corridor* corridorAt(Point tile) const;
    /// "room office_2" or "the corridor".
    std::string nameOfSpace(int space) const;
    /// The height of the roof; 0 outside.
    int topAt(Point tile) const;
    /// The height of the underside: that of the slab, or of the lowest floor if that is lower. 0 outside.
    int bottomAt(Point tile) const;
    /// Empty in a doorway.
    std::optional<ThinWall> wallAt(Point tile, Dir side) const;
    /// The same, and also the wall that a doorway is cut into.
    std::optional<ThinWall> wallOrDoorwayAt(Point tile, Dir side) const;
    /// Whether a room's thin wall is open on that edge.
    bool hasDoorway(Point tile, Dir side) const {
        return openings_.valueOr(tile).doors.has(side) && !tiles_[tile].walls.has(side);
    }
    bool hasWindow(Point tile, Dir side) const { return openings_.valueOr(tile).windows.has(side); }
    /// By a thin wall from the lowest floor to the highest ceiling.
    bool isWalledOff(Point tile, Dir side) const;
    const std::vector<Trigger>& triggers() const { return triggers_; }
    /// One for each plane of a portal that has leaves. It stands in that plane, and its `room` is the id of its seam.
    const std::vector<Door>& portalDoors() const { return portalDoors_; }
    /// Those that lead up or down from this storey.
    const std::vector<const Connector*>& connectors() const { return connectors_; }
    /// The one that a step from `spot` crosses, or null.
    const Trigger* triggerAt(Spot spot, Dir heading) const;

    std::span<const Surface> surfacesAt(Point tile) const {
        const Tile& found = (*this)[tile];
        return {surfaces_.data() + found.firstSurface, found.surfaceCount};
    }
    bool exists(Spot spot) const { return spot.layer >= 0 && spot.layer < (*this)[spot.tile].surfaceCount; }
    /// By a thin wall, or by the tile beyond.
    bool isClosed(Point tile, Dir side) const {
        return (*this)[tile].walls.has(side) || isBarrier((*this)[tile + side].structure);
    }
    bool isFree(Spot spot) const { return exists(spot) && (tiles_[spot.tile].blockedLayers >> spot.layer & 1) == 0; }
    ObjectRole roleAt(Spot spot) const { return spot.layer == 0 ? (*this)[spot.tile].role : ObjectRole::Furniture; }
    /// The height in the middle of the spot; 0 if there is no such spot.
    int floorAt(Spot spot) const { return exists(spot) ? surfacesAt(spot.tile)[spot.layer].middle() : 0; }

    /// Each spot that exists has its own number below spotCount().
    int numberOf(Spot spot) const {
        return spot.layer == 0 ? tiles_.indexOf(spot.tile)
                               : bounds().size().area() + tiles_[spot.tile].firstSurface + spot.layer;
    }
    Spot spotNumbered(int number) const {
        const int tiles = bounds().size().area();
        return number < tiles ? Spot{tiles_.pointAt(number)} : stackedSpots_[number - tiles];
    }
    int spotCount() const { return bounds().size().area() + static_cast<int>(surfaces_.size()); }

    /// Writes by the number of each spot a DirSet of the sides on which a step leads from one plain tile to another, or
    /// else kNeedsCloserLook. It leaves 0 where nobody can stand.
    void findPlainSteps(std::span<uint8_t> into) const;
    static constexpr uint8_t kNeedsCloserLook = 1 << 4;
    /// The latch that bars a step from the tile, if any. A door has it between its tiles and those inside.
    Approach approachAt(Point tile, Dir side) const;

    /// Puts a wall along one side of some plain tiles, as if the level had one there.
    void wallOff(Rect tiles, Dir side);

private:
    struct Openings {
        DirSet doors{};
        DirSet windows{};
    };

    static const Tile kOutside;

    /// The first of the surfaces is that of every doorway.
    static constexpr int kDoorwaySurface = 0;

    int addSurface(int ceiling);
    Tile builtTile(int space, Structure structure, int surface) const;
    void claim(Point tile, const Tile& built);
    void layRooms();
    void layThinWalls();
    void layLatches();
    void layCorridors();
    void lay(const std::vector<Stack>& stacks, const std::vector<ThinWall>& walls);
    void layDecks();
    void laySeams();
    void laySeam(const Seam& seam);
    void layEnds(const Seam& seam, int storey);
    void layRecess(const PortalEnd& end);
    void layTrigger(const Trigger& trigger);
    void markSeam(Rect tiles);
    void markDoorway(Point tile, Dir side);
    void layWells();
    void layConnectors();
    void markWall(Point tile, Dir side);
    void markObjects();
    void markNotPlain(Rect tiles);

    const Level* level_;
    const Storey* storey_;
    int storeyNumber_;
    Grid<Tile> tiles_;
    /// Empty unless a room has thin walls.
    Grid<Openings> openings_;
    std::vector<Surface> surfaces_;
    std::map<std::pair<Point, Dir>, ThinWall> ownWalls_;
    std::vector<Overlap> overlaps_;
    std::vector<Trigger> triggers_;
    std::vector<Door> portalDoors_;
    std::vector<const Connector*> connectors_;
    std::map<std::pair<Point, Dir>, const Door*> barringDoors_;
    /// By the index of the surface. Only those above layer 0 are filled in.
    std::vector<Spot> stackedSpots_;
};

}  // namespace oddfloor
