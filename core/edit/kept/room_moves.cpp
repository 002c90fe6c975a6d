#include <tuple>

#include "core/edit/kept/hand_edits.h"
#include "core/level/seams.h"

namespace oddfloor {
namespace {

/// A turn about the origin and then a shift, which together keep the cell grid.
struct Motion {
    Transform turn;
    Point offset;

    Rect of(Rect tiles) const { return transformed(tiles, Size{1, 1}, turn).moved(offset); }
    Point of(Point tile) const { return transformed(tile, turn) + offset; }

    Grid<Structure> of(const Grid<Structure>& tiles) const {
        Grid<Structure> moved(of(tiles.bounds()));
        for (const Point tile : tiles.bounds()) moved[of(tile)] = tiles[tile];
        return moved;
    }
};

void moveObjects(std::vector<Object>& objects, const std::string& room, Motion motion, const Catalog& catalog) {
    for (Object& object : objects) {
        if (object.room != room) continue;
        const auto kind = catalog.objects.find(object.kind);
        const Rect tiles = kind == catalog.objects.end() ? Rect::at(object.at.tile)
                                                         : kind->second.tilesAt(object.at.tile, object.facing);
        object.at.tile = motion.of(tiles).origin();
        object.facing = transformed(object.facing, motion.turn);
    }
}

/// Its stairs, the recesses that are entered from it, and all that a room which is bigger inside has of its seam.
void moveSeamsIn(Level& level, const Storey& storey, const Room& room, Motion motion) {
    const auto isOnFloor = [&](int number, Point tile) {
        return &level.storeys[number] == &storey && room.tiles.valueOr(tile) == Structure::Floor;
    };
    for (const auto& seam : everyOf(level, &Storey::seams)) {
        if (seam->kind == SeamKind::U && isOnFloor(seam.storey, seam->path.front()))
            for (Point& block : seam->path) block = motion.of(blockAt(block)).origin();
        if (room.role == RoomRole::Inside && seam->annex.contains(room.tiles.bounds()))
            seam->annex = motion.of(seam->annex);
        for (Portal& portal : seam->portals)
            for (PortalEnd* end : {&portal.red, &portal.blue})
                if (end->recess && isOnFloor(end->storey, end->tiles.origin()))
                    std::tie(end->tiles, end->heading) =
                        std::pair{motion.of(end->tiles), transformed(end->heading, motion.turn)};
    }
}

void moveRoom(KeptLevel& kept, Storey& storey, Room& room, Motion motion) {
    const Level& level = kept.level;
    moveSeamsIn(kept.level, storey, room, motion);
    room.tiles = motion.of(room.tiles);
    if (!room.well.empty()) room.well = motion.of(room.well);
    room.transform = combined(room.transform, motion.turn);
    moveObjects(storey.objects, room.id, motion, level.catalog);
    for (Door& door : storey.doors)
        if (door.room == room.id)
            std::tie(door.tiles, door.facing) = std::pair{motion.of(door.tiles), transformed(door.facing, motion.turn)};
    for (Marker& marker : storey.markers)
        if (marker.room == room.id)
            std::tie(marker.at.tile, marker.facing) =
                std::pair{motion.of(marker.at.tile), transformed(marker.facing, motion.turn)};
    for (RoomSource& source : kept.sources) {
        if (source.room != room.id) continue;
        source.at = motion.of(source.at);
        source.transform = combined(source.transform, motion.turn);
        source.tiles = motion.of(source.tiles);
        moveObjects(source.objects, room.id, motion, level.catalog);
    }
}

/// The rooms of a shaft move together, and so does an atrium with its galleries.
void moveWithItsLike(KeptLevel& kept, const Room& moved, Motion motion) {
    const auto stemOf = [](const Room& room) {
        return room.role == RoomRole::Shaft ? room.templateName : room.id.substr(0, room.id.rfind(kGalleryInfix));
    };
    const std::string stem = stemOf(moved);
    const bool isShaft = moved.role == RoomRole::Shaft;
    for (const auto& room : everyOf(kept.level, &Storey::rooms))
        if (stemOf(*room) == stem && (room->role == RoomRole::Shaft) == isShaft)
            moveRoom(kept, kept.level.storeys[room.storey], *room, motion);
    for (Connector& connector : kept.level.connectors) {
        if (!isShaft || connector.shaft != stem) continue;
        connector.tiles = motion.of(connector.tiles);
        connector.facing = transformed(connector.facing, motion.turn);
    }
}

}  // namespace

void shiftRoom(KeptLevel& kept, const std::string& id, Point cells) {
    if (const auto room = firstOf(kept.level, &Storey::rooms, id, &Room::id))
        moveWithItsLike(kept, **room, {Transform::Turn0, cells * kTilesPerCell});
}

void turnRoom(KeptLevel& kept, const std::string& id, Transform turn) {
    const auto room = firstOf(kept.level, &Storey::rooms, id, &Room::id);
    if (!room) return;
    const Rect box = tilesOf(cellsAround((*room)->tiles.bounds()));
    const Rect turned = transformed(box, Size{1, 1}, turn);
    const Point slack{(box.width - turned.width) / 4, (box.height - turned.height) / 4};
    moveWithItsLike(kept, **room, {turn, box.origin() + slack * kTilesPerCell - turned.origin()});
}

}  // namespace oddfloor
