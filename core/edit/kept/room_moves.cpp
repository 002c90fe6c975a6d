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

void moveRoom(KeptLevel& kept, Room& room, Motion motion) {
    Level& level = kept.level;
    for (Seam& seam : level.seams)
        if (room.tiles.valueOr(seam.path.front()) == Structure::Floor && seam.kind == SeamKind::U)
            for (Point& block : seam.path) block = motion.of(blockAt(block)).origin();
    room.tiles = motion.of(room.tiles);
    room.transform = combined(room.transform, motion.turn);
    moveObjects(level.objects, room.id, motion, level.catalog);
    for (Door& door : level.doors)
        if (door.room == room.id)
            std::tie(door.tiles, door.facing) = std::pair{motion.of(door.tiles), transformed(door.facing, motion.turn)};
    for (Marker& marker : level.markers)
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

}  // namespace

void shiftRoom(KeptLevel& kept, const std::string& id, Point cells) {
    for (Room& room : kept.level.rooms)
        if (room.id == id) moveRoom(kept, room, {Transform::Turn0, cells * kTilesPerCell});
}

void turnRoom(KeptLevel& kept, const std::string& id, Transform turn) {
    for (Room& room : kept.level.rooms) {
        if (room.id != id) continue;
        const Rect bounds = room.tiles.bounds();
        const Rect box = tilesOf(cellsAround(bounds));
        const Rect turned = transformed(box, Size{1, 1}, turn);
        const Point slack{(box.width - turned.width) / 4, (box.height - turned.height) / 4};
        moveRoom(kept, room, {turn, box.origin() + slack * kTilesPerCell - turned.origin()});
    }
}

}  // namespace oddfloor
