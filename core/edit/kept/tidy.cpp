#include <set>

#include "core/edit/kept/hand_edits.h"
#include "core/edit/kept/kept_seams.h"
#include "core/level/seams.h"
#include "core/level/thin_walls.h"
#include "core/nav/tile_map.h"
#include "core/validate/level_checks.h"

namespace oddfloor {
namespace {

/// A door that has been painted over, or that one of its two rooms has moved away from, is walled up.
void dropBrokenDoors(Storey& storey) {
    const auto isWholeIn = [&](const std::string& id, const Door& door) {
        const auto room = std::ranges::find(storey.rooms, id, &Room::id);
        return room != storey.rooms.end() &&
               allOf(openingIn(*room, door), [&](Point tile) { return room->tiles.valueOr(tile) == Structure::Door; });
    };
    std::erase_if(storey.doors, [&](const Door& door) {
        return !isWholeIn(door.room, door) || (!door.to.empty() && !isWholeIn(door.to, door));
    });
    for (Room& room : storey.rooms) {
        for (const Point tile : room.tiles.bounds()) {
            const auto goesThrough = [&](const Door& door) {
                return (door.room == room.id || door.to == room.id) && openingIn(room, door).contains(tile);
            };
            if (room.tiles[tile] == Structure::Door && std::ranges::none_of(storey.doors, goesThrough))
                room.tiles[tile] = Structure::Wall;
        }
        if (const Rect extent = room.tiles.extent(); !extent.empty()) room.tiles = room.tiles.reframed(extent);
    }
}

void mendCorridors(Level& level, int number) {
    Storey& storey = level.storeys[number];
    std::map<Point, DirSet> open;
    for (const Corridor& corridor : storey.corridors) open[corridor.cell] = corridor.open;
    const auto joins = [&](Point cell, Dir side) {
        return open.contains(cell) && open.contains(cell + side) && open[cell].has(side) &&
               open[cell + side].has(opposite(side));
    };
    std::set<std::pair<Point, Dir>> doors;
    for (const Door& door : storey.doors)
        for (const Point cell : door.to.empty() ? door.outsideCells() : Rect{})
            doors.emplace(cell, opposite(door.facing));
    for (Corridor& corridor : storey.corridors) {
        const Point cell = corridor.cell;
        corridor.open = {};
        for (const Dir side : kDirs)
            if (joins(cell, side) || doors.contains({cell, side})) corridor.open.add(side);
        if (level.illusionAt(number, tilesOf(cell).origin())) continue;
        for (const Dir side : kDirs) {
            const Dir next = turnedRight(side);
            // Inside a hall, a pillar or the lack of one is left as it was.
            if (!corridor.open.has(side) || !corridor.open.has(next))
                corridor.pillars.remove(cornerAfter(side));
            else if (!joins(cell + side, next) || !joins(cell + next, side))
                corridor.pillars.add(cornerAfter(side));
        }
    }
}

void clearDoorways(Storey& storey) {
    for (const Door& door : storey.doors) {
        if (!door.to.empty() || door.outsideCells().size().area() == 1) continue;
        for (Corridor& corridor : storey.corridors)
            if (door.outsideCells().contains(corridor.cell))
                corridor.pillars.remove(door.middleCornerOf(corridor.cell));
    }
}

/// A seam has no door, branch or gap in it, so one that has been given any is a plain corridor again.
void dropBrokenSeams(Level& level) {
    std::vector<std::string> broken;
    if (countOf(level, &Storey::seams) == 0) return;
    for (const LevelMap map(level); const auto& seam : everyOf(std::as_const(level), &Storey::seams))
        if (!isStanding(map, seam)) broken.push_back(seam->id);
    for (const std::string& id : broken) removeSeam(level, id);
    for (int storey = 0; storey < level.storeyCount() && !broken.empty(); ++storey) mendCorridors(level, storey);
}

void mendRoomMarkers(Level& level, int number) {
    Storey& storey = level.storeys[number];
    const TileMap map(level, number);
    for (const Room& room : storey.rooms) {
        const auto isItsOwn = [&](const Marker& marker) {
            return marker.kind == MarkerKind::Room && marker.room == room.id;
        };
        const auto canStandOn = [&](Point tile) {
            return room.tiles.valueOr(tile) == Structure::Floor && map.isFree({tile}) &&
                   (!map[tile].inSeam() || room.role == RoomRole::Inside) && !map[tile].inShaft() &&
                   map[tile].role == ObjectRole::Furniture;
        };
        const auto marker = std::ranges::find_if(storey.markers, isItsOwn);
        if (marker != storey.markers.end() && canStandOn(marker->at.tile)) continue;
        std::erase_if(storey.markers, isItsOwn);
        const auto floors = regionsOf(room.tiles.bounds(), canStandOn);
        if (floors.empty()) continue;
        const Point tile = std::ranges::min(floors.front(), {},
                                            [&](Point one) { return manhattan(one, room.tiles.bounds().middle()); });
        storey.markers.push_back({room.id + "/room", MarkerKind::Room, room.id, {tile}});
    }
}

/// Stairs and lifts go when one of their rooms does, and a well when the room under it does.
void dropBrokenConnectors(Level& level) {
    const auto hasRoom = [&](int storey, Rect tiles) {
        return storey >= 0 && std::ranges::any_of(level.storeys[storey].rooms, [&](const Room& room) {
                   return room.tiles.bounds().contains(tiles);
               });
    };
    std::erase_if(level.connectors,
                  [&](const Connector& one) { return !hasRoom(one.from, one.tiles) || !hasRoom(one.to(), one.tiles); });
    for (const auto& room : everyOf(level, &Storey::rooms))
        if (!room->well.empty() && !hasRoom(room.storey - 1, room->well)) room->well = {};
}

void mendPatrols(Level& level) {
    const auto isGone = [&](const std::string& id) { return !firstOf(level, &Storey::markers, id, &Marker::id); };
    for (Patrol& patrol : level.patrols) std::erase_if(patrol.waypoints, isGone);
    std::erase_if(level.patrols,
                  [&](const Patrol& patrol) { return isGone(patrol.guard) || patrol.waypoints.empty(); });
}

}  // namespace

void tidy(KeptLevel& kept) {
    Level& level = kept.level;
    std::erase_if(kept.sources,
                  [&](const RoomSource& source) { return !firstOf(level, &Storey::rooms, source.room, &Room::id); });
    std::erase_if(level.catalog.objects, [&](const auto& kind) {
        const auto usesIt = [&](const auto& holder) {
            return std::ranges::count(holder.objects, kind.first, &Object::kind) > 0;
        };
        return std::ranges::none_of(level.storeys, usesIt) && std::ranges::none_of(kept.sources, usesIt);
    });
    dropBrokenConnectors(level);
    for (int storey = 0; storey < level.storeyCount(); ++storey) {
        dropBrokenDoors(level.storeys[storey]);
        mendCorridors(level, storey);
    }
    dropBrokenSeams(level);
    for (int storey = 0; storey < level.storeyCount(); ++storey) {
        clearDoorways(level.storeys[storey]);
        dropPillarsInThinWalls(level.storeys[storey]);
        mendRoomMarkers(level, storey);
    }
    mendPatrols(level);
}

}  // namespace oddfloor
