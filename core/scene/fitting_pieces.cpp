#include "core/level/mounts.h"
#include "core/scene/models.h"
#include "core/scene/piece_sink.h"

namespace oddfloor {
namespace {

/// As wide as the doorway, and as high as the level's doors.
void addInDoorway(PieceSink& sink, Point owner, std::string_view role, Piece piece, double width) {
    piece.size = {piece.size.x, width, metres(sink.map().level().doorHeight)};
    sink.add(owner, role, piece);
}

/// Each frame reaches to the middle of the wall.
void addThinDoorway(PieceSink& sink, const Door& door) {
    constexpr double kFrameDepth = 0.14;
    const glm::dvec3 middle = middleOf(door.doorway());
    for (const auto& [side, owner] : {std::pair{door.facing, door.tiles}, {opposite(door.facing), door.inside()}}) {
        Piece frame = pieceAt(PieceKind::DoorFrame, middle + towards(side, kHalfWall), side);
        frame.size.x = kFrameDepth;
        addInDoorway(sink, owner.origin(), nameOf(side), frame, door.tiles.size().area());
    }
    for (const Point tile : door.inside()) {
        const glm::dvec3 over = middleOf(Rect::at(tile), sink.map().level().doorHeight) + towards(door.facing, 0.5);
        sink.add(tile, nameOf(door.facing), pieceAt(PieceKind::Soffit, over, door.facing)).size.x = 2 * kHalfWall;
    }
}

void addDoorFrames(PieceSink& sink, const Door& door) {
    if (door.thin) return addThinDoorway(sink, door);
    for (const Dir side : {door.facing, opposite(door.facing)}) {
        const Rect end = edgeOf(door.passage(), side);
        const glm::dvec3 position = middleOf(end, sink.map().floorAt({end.origin()})) + towards(side, 0.5);
        addInDoorway(sink, end.origin(), nameOf(side), pieceAt(PieceKind::DoorFrame, position, side),
                     door.tiles.size().area());
    }
}

void addPortal(PieceSink& sink, const Gate& gate) {
    const Dir facing = opposite(gate.heading);
    const glm::dvec3 middle = gate.middle() - glm::dvec3(0, 0, metres(gate.elevation));
    addInDoorway(sink, gate.tiles.origin(), nameOf(facing), pieceAt(PieceKind::PortalFrame, middle, facing),
                 gate.width());
    addInDoorway(sink, gate.tiles.origin() + gate.heading, "", pieceAt(PieceKind::Portal, middle, facing),
                 gate.width());
}

/// Through any wells.
int ceilingOver(const PieceSink& sink, Spot spot) {
    const TileMap* map = &sink.map();
    while ((*map)[spot.tile].underWell() && sink.maps()[map->storeyNumber() + 1].exists(spot))
        map = &sink.maps()[map->storeyNumber() + 1];
    return map->storey().elevation - sink.map().storey().elevation + map->surfacesAt(spot.tile)[spot.layer].ceiling;
}

/// From the middle of its floor to where its mount holds it.
glm::dvec3 shiftOf(const Object& object, const ObjectKind& kind, const TileMap& map, const Grid<int>& furniture) {
    if (kind.mount == Mount::Floor) return {};
    if (const Dir back = opposite(object.facing); kind.mount == Mount::Wall)
        return towards(object.facing,
                       map.isWalledOff(edgeOf(map.level().tilesOf(object), back).origin(), back) ? kHalfWall : 0);
    const int index = furniture.valueOr(object.at.tile, -1);
    if (index < 0) return {};
    const Object& host = map.storey().objects[index];
    return {0, 0, metres(footingOf(object, kind, host, map.level().kindOf(host)).height)};
}

void addObject(PieceSink& sink, const Object& object, const Grid<int>& furniture) {
    const Level& level = sink.map().level();
    const ObjectKind& kind = level.kindOf(object);
    // Its surfaces and railings are pieces of their own.
    if (isDeckRole(kind.role)) return;
    const int height = kind.height();
    const bool hangs = kind.overhead && sink.map().exists(object.at);
    const int base = hangs ? ceilingOver(sink, object.at) - height : sink.map().floorAt(object.at);
    Piece piece = pieceOf(objectModel(object.kind, kind));
    piece.position = middleOf(level.tilesOf(object), base) + shiftOf(object, kind, sink.map(), furniture);
    piece.facing = object.facing;
    piece.objectKind = sink.keep(object.kind);
    sink.add(object.at.tile, "", piece).id = sink.keep(object.id);
}

}  // namespace

void addFittings(PieceSink& sink) {
    for (const Door& door : sink.map().storey().doors) addDoorFrames(sink, door);
    for (const Trigger& trigger : sink.map().triggers())
        if (trigger.seam->kind == SeamKind::Portal) addPortal(sink, trigger.from);
    const Grid<int> furniture = furnitureOn(sink.map().storey(), sink.map().level().catalog, sink.map().bounds());
    for (const Object& object : sink.map().storey().objects) addObject(sink, object, furniture);
}

}  // namespace oddfloor
