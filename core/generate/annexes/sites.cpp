#include "core/generate/annexes/sites.h"

#include "core/level/connectors.h"
#include "core/level/seams.h"
#include "core/level/thin_walls.h"

namespace oddfloor {
namespace {

int narrowSideOf(const Room& room) {
    const Rect floor = room.tiles.bounds().grown(-1);
    return std::min(floor.width, floor.height);
}

/// The tiles just before the plane in which a seam cuts a door.
Rect tilesBeforeCut(const Door& door) {
    return door.outside().moved(step(opposite(door.facing)));
}

/// What is on a tile. Furniture may give way to a recess, which then stops nobody that it did not stop.
enum class Use : uint8_t { None, Furniture, Fixed };

class SiteFinder {
public:
    SiteFinder(const TileMap& map, const Grid<Use>& uses, std::vector<Site>& sites, bool makesWay = false)
        : map_(map), uses_(uses), sites_(sites), makesWay_(makesWay) {}

    /// From the left wall of a corridor to its right one.
    void tryCorridorCut(Point first, Dir heading) {
        const Dir across = turnedRight(heading);
        if (!endsAtWall(first, heading, opposite(across))) return;
        Rect row = Rect::at(first);
        for (Point tile = first; row.size().area() <= kWidestSeam * kTilesPerCell;
             row = row.united(Rect::at(tile = tile + across))) {
            const auto isCorridor = [&](Point one) { return isClear(one) && map_.corridorAt(one); };
            if (!isCorridor(tile) || !isCorridor(tile + heading) || map_[tile].walls.has(heading)) return;
            if (!map_[tile].walls.has(across) && !map_[tile + heading].walls.has(across)) continue;
            if (endsAtWall(tile, heading, across))
                sites_.push_back({.kind = Site::Kind::Corridor,
                                  .end = {map_.storeyNumber(), row, heading},
                                  .width = row.size().area() / kTilesPerCell,
                                  .isClosable = true});
            return;
        }
    }

    void tryDoorCut(const Door& door) {
        constexpr Range kWideHallway{4, 6};
        const PortalEnd end{map_.storeyNumber(), tilesBeforeCut(door), door.facing};
        const auto isBare = [&](Point tile) { return map_[tile].plain && !map_[tile].inSeam(); };
        if (!door.latch.isPlain() || !allOf(door.doorway().united(end.behind()), isBare)) return;
        const Room* host = hostRoomOf(map_, end);
        sites_.push_back({.kind = Site::Kind::Door,
                          .end = end,
                          .theme = host && host->theme != map_.level().corridorTheme ? host->theme : "",
                          .width = host && kWideHallway.contains(narrowSideOf(*host)) ? 2 : 1,
                          .isClosable = !door.to.empty()});
    }

    void tryRecesses(Point tile) {
        // Enough to choose from, in a fraction of the time.
        constexpr int kBoothSpacing = 3;
        if (!isClear(tile)) return tryBehindFurniture(tile);
        const bool mayStandFree = tile.x % kBoothSpacing == 0 && tile.y % kBoothSpacing == 0;
        for (const Dir heading : kDirs) {
            const Point next = tile + heading;
            if (map_.within(next).structure == Structure::Wall || map_[tile].walls.has(heading))
                tryRecess(Site::Kind::Wall, tile, heading);
            else if (map_.roomAt(tile) && isClear(next) && (mayStandFree || map_.isClosed(next, heading)))
                tryRecess(Site::Kind::Booth, tile, heading);
        }
    }

private:
    void tryRecess(Site::Kind kind, Point tile, Dir heading) {
        const auto fits = [&](const PortalEnd& end) {
            if (kind == Site::Kind::Booth) return fitsOnFloor(end);
            if (map_.within(tile + heading).structure == Structure::Wall) return fitsInWall(end);
            return fitsBesideCorridor(end) || fitsBehindThinWall(end);
        };
        for (const int across : {1, 2}) {
            const PortalEnd end{map_.storeyNumber(),
                                Rect::spanning(tile, tile + step(turnedRight(heading)) * (across - 1)), heading, true};
            if (!fits(end)) return;
            sites_.push_back({.kind = kind,
                              .end = end,
                              .room = map_.roomAt(tile) ? map_[tile].space : -1,
                              .needsCell = map_[tile + heading].space == TileMap::kNoSpace});
        }
    }

    /// A last resort, or where a pin asks for it: the furniture before a wall makes way for a narrow door.
    void tryBehindFurniture(Point tile) {
        if (!makesWay_ || uses_[tile] != Use::Furniture || !isRoomFloor(tile)) return;
        for (const Dir heading : kDirs) {
            const PortalEnd end{map_.storeyNumber(), Rect::at(tile), heading, true};
            const Point before = tile + opposite(heading);
            const bool isWall = map_.within(tile + heading).structure == Structure::Wall;
            if (isClear(before) && map_[before].space == map_[tile].space &&
                (isWall ? fitsInWall(end, true) : fitsBehindThinWall(end, true)))
                sites_.push_back(
                    {.kind = Site::Kind::Wall, .end = end, .room = map_[tile].space, .isBehindFurniture = true});
        }
    }

    bool isRoomFloor(Point tile) const {
        const TileMap::Tile& here = map_[tile];
        return map_.roomAt(tile) && here.structure == Structure::Floor && here.surfaceCount == 1 && !here.inSeam() &&
               !here.inShaft() && !here.underWell();
    }

    bool isClear(Point tile) const {
        const TileMap::Tile& here = map_[tile];
        return here.plain && here.structure == Structure::Floor && !here.inSeam() && !here.underWell() &&
               uses_[tile] == Use::None;
    }

    bool isPlainWall(Point tile, Dir side) const { return map_[tile].walls.has(side) && !map_.hasWindow(tile, side); }

    bool endsAtWall(Point tile, Dir heading, Dir side) const {
        return isPlainWall(tile, side) && isPlainWall(tile + heading, side);
    }

    static Rect widened(Rect row, Dir heading) {
        return row.moved(step(turnedLeft(heading))).united(row.moved(step(turnedRight(heading))));
    }

    /// With a tile of wall to either side for its frame, and nothing behind that its back would stand in.
    bool fitsInWall(const PortalEnd& end, bool isCleared = false) const {
        const Dir along = turnedRight(end.heading);
        const auto isBefore = [&](Point tile) {
            return (isCleared || isClear(tile)) && !map_.hasWindow(tile, end.heading) &&
                   map_[tile].walls.has(end.heading) == map_[end.tiles.origin()].walls.has(end.heading);
        };
        const auto isWall = [&](Point tile) {
            return map_[tile].structure == Structure::Wall && !map_[tile].inShaft();
        };
        const auto isBehind = [&](Point tile) {
            return map_[tile].structure == Structure::Outside || isWall(tile) || isClear(tile);
        };
        return allOf(end.tiles, isBefore) &&
               (end.tiles.size().area() == 1 || !map_[edgeOf(end.tiles, opposite(along)).origin()].walls.has(along)) &&
               allOf(widened(end.behind(), end.heading), isWall) &&
               allOf(widened(end.behind().moved(step(end.heading)), end.heading), isBehind);
    }

    /// It gets a cell of its own, where nothing is built and no window looks.
    bool fitsBesideCorridor(const PortalEnd& end) const {
        const Rect cell = tilesOf(cellOf(end.behind().origin()));
        const auto isBefore = [&](Point tile) {
            return isClear(tile) && map_.corridorAt(tile) && isPlainWall(tile, end.heading);
        };
        const auto isVacant = [&](Point tile) {
            return map_[tile].space == TileMap::kNoSpace && std::ranges::none_of(kDirs, [&](Dir side) {
                       return map_[tile + side].structure == Structure::Window ||
                              map_.hasWindow(tile + side, opposite(side));
                   });
        };
        return allOf(end.tiles, isBefore) && cell.contains(end.behind()) && allOf(cell, isVacant) &&
               Rect::at({}, map_.level().size).contains(cellOf(cell.origin()));
    }

    /// It stands in the room behind, like a duct: in the place of furniture, or where one can walk round it.
    bool fitsBehindThinWall(const PortalEnd& end, bool isCleared = false) const {
        const Dir along = turnedRight(end.heading);
        const int room = map_[end.behind().origin()].space;
        const auto isBefore = [&](Point tile) {
            return (isCleared || isClear(tile)) && isPlainWall(tile, end.heading) &&
                   map_[tile].space == map_[end.tiles.origin()].space;
        };
        const auto isInRoom = [&](Point tile) {
            return map_[tile].space == room && isRoomFloor(tile) && std::ranges::none_of(kDirs, [&](Dir side) {
                       return map_.hasWindow(tile, side) || map_.hasDoorway(tile, side);
                   });
        };
        const auto givesWay = [&](Point tile) { return uses_[tile] == Use::Furniture && !map_.isFree({tile}); };
        const auto hasNoDoor = [&](Point tile) { return !map_.hasDoorway(tile, end.heading); };
        const Rect round = widened(end.behind().united(end.behind().moved(step(end.heading))), end.heading);
        return allOf(end.tiles, isBefore) && allOf(end.behind(), isInRoom) &&
               (end.tiles.size().area() == 1 || !map_[edgeOf(end.tiles, opposite(along)).origin()].walls.has(along)) &&
               allOf(widened(end.tiles, end.heading), hasNoDoor) &&
               (allOf(end.behind(), givesWay) ||
                allOf(round, [&](Point tile) { return isClear(tile) && map_[tile].space == room; }));
    }

    /// One can walk all round it, or round its three sides if its back is to a wall.
    bool fitsOnFloor(const PortalEnd& end) const {
        const Rect sides = widened(end.tiles.united(end.behind()), end.heading);
        const Rect back = edgeOf(sides, end.heading);
        const bool isBacked = allOf(back, [&](Point tile) {
            return isPlainWall(tile, end.heading) || map_[tile + end.heading].structure == Structure::Wall;
        });
        const Rect floor = isBacked ? sides : sides.united(back.moved(step(end.heading)));
        return allOf(floor,
                     [&](Point tile) { return isClear(tile) && map_[tile].space == map_[end.tiles.origin()].space; });
    }

    const TileMap& map_;
    const Grid<Use>& uses_;
    std::vector<Site>& sites_;
    bool makesWay_;
};

}  // namespace

void findCuts(const TileMap& map, std::vector<Site>& sites) {
    Grid<Use> uses(map.bounds());
    for (const Object& object : map.storey().objects)
        if (const Rect tiles = object.room.empty() ? map.level().tilesOf(object) : Rect{}; tiles.size().area() > 1)
            uses.fill(tiles, Use::Fixed);
    for (const Marker& marker : map.storey().markers) uses.fill(Rect::at(marker.at.tile), Use::Fixed);
    SiteFinder finder(map, uses, sites);
    for (const Corridor& corridor : map.storey().corridors)
        for (const Dir heading : {Dir::North, Dir::East})
            finder.tryCorridorCut(cornerOf(tilesOf(corridor.cell), turnedLeft(heading)), heading);
    for (const Door& door : map.storey().doors) finder.tryDoorCut(door);
}

void findRecesses(const TileMap& map, std::span<const Marker> enemyPoints, Displacing displacing,
                  std::vector<Site>& sites) {
    Grid<Use> uses(map.bounds());
    for (const Object& object : map.storey().objects) {
        const bool givesWay = displacing != Displacing::Nothing &&
                              map.level().catalog.kindNamed(object.kind).role == ObjectRole::Furniture;
        for (const Point tile : map.level().tilesOf(object).clipped(uses.bounds()))
            uses[tile] = std::max(uses[tile], givesWay ? Use::Furniture : Use::Fixed);
    }
    for (const auto markers : {std::span(map.storey().markers), enemyPoints})
        for (const Marker& marker : markers) uses.fill(Rect::at(marker.at.tile), Use::Fixed);
    for (const Door& door : map.storey().doors) uses.fill(door.inside().united(door.outside()), Use::Fixed);
    for (const Connector* connector : map.connectors()) uses.fill(apronOf(*connector), Use::Fixed);
    SiteFinder finder(map, uses, sites, displacing == Displacing::BeforeToo);
    for (const Point tile : map.bounds().grown(-1)) finder.tryRecesses(tile);
}

PortalEnd makeRecess(Level& level, const Site& site, int across) {
    PortalEnd end = site.end;
    end.tiles = cropped(end.tiles, across);
    if (site.needsCell) level.storeys[end.storey].corridors.push_back({cellOf(end.behind().origin())});

    std::vector<Object>& objects = level.storeys[end.storey].objects;
    const auto overlaps = [&](const Object& object, Rect tiles) {
        return !level.tilesOf(object).clipped(tiles).empty();
    };
    // What stood on the far end of a desk goes with the desk.
    const Rect own = site.isBehindFurniture ? end.tiles.united(end.behind()) : end.behind();
    std::vector<Rect> emptied{own};
    for (const Object& object : objects)
        if (overlaps(object, own) && level.catalog.kindNamed(object.kind).mount == Mount::Floor)
            emptied.push_back(level.tilesOf(object));
    std::erase_if(objects, [&](const Object& object) {
        return level.catalog.kindNamed(object.kind).role == ObjectRole::Furniture &&
               std::ranges::any_of(emptied, [&](Rect tiles) { return overlaps(object, tiles); });
    });
    return end;
}

const Room* hostRoomOf(const TileMap& map, const PortalEnd& cut) {
    // The tile of a doorway may belong to either room.
    const auto roomBeyond = [&](const PortalEnd& end) {
        Point tile = end.tiles.origin();
        while (map[tile].structure == Structure::Door) tile = tile + opposite(end.heading);
        return map.roomAt(tile);
    };
    const Room* near = roomBeyond(cut);
    const Room* far = roomBeyond(cut.reversed());
    if (!near || !far) return nullptr;
    return std::pair{narrowSideOf(*far), far->id} < std::pair{narrowSideOf(*near), near->id} ? far : near;
}

void wallUp(Level& level, const Site& cut) {
    Storey& storey = level.storeys[cut.end.storey];
    if (cut.kind == Site::Kind::Corridor) {
        for (const PortalEnd& end : {cut.end, cut.end.reversed()})
            for (const Point cell : cellsAround(end.tiles))
                std::ranges::find(storey.corridors, cell, &Corridor::cell)->open.remove(end.heading);
        return;
    }
    const auto door = std::ranges::find_if(storey.doors, [&](const Door& one) {
        return runsNorthSouth(one.facing) == runsNorthSouth(cut.end.heading) &&
               tilesBeforeCut(one).united(one.outside()) == cut.tiles();
    });
    for (Room& room : storey.rooms)
        if (room.id == door->room || room.id == door->to) room.tiles.fill(openingIn(room, *door), Structure::Wall);
    storey.doors.erase(door);
}

}  // namespace oddfloor
