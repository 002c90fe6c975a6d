#include "core/scene/models.h"
#include "core/scene/piece_sink.h"

namespace oddfloor {
namespace {

/// As wide as the doorway, and as high as the level's doors.
void addInDoorway(PieceSink& sink, Point owner, std::string_view role, Piece piece, double width) {
    piece.size = {piece.size.x, width, metres(sink.map().level().doorHeight)};
    sink.add(owner, role, piece);
}

void addDoorFrames(PieceSink& sink, const Door& door) {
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

void addObject(PieceSink& sink, const Object& object) {
    const Level& level = sink.map().level();
    const ObjectKind& kind = level.kindOf(object);
    // Its surfaces and railings are pieces of their own.
    if (isDeckRole(kind.role)) return;
    const int height = kind.height();
    const bool hangs = kind.overhead && sink.map().exists(object.at);
    const int base = hangs ? ceilingOver(sink, object.at) - height : sink.map().floorAt(object.at);
    Piece piece = pieceOf(objectModel(object.kind, kind));
    piece.position = middleOf(level.tilesOf(object), base);
    piece.facing = object.facing;
    piece.objectKind = sink.keep(object.kind);
    sink.add(object.at.tile, "", piece).id = sink.keep(object.id);
}

}  // namespace

void addFittings(PieceSink& sink) {
    for (const Door& door : sink.map().storey().doors) addDoorFrames(sink, door);
    for (const Trigger& trigger : sink.map().triggers())
        if (trigger.seam->kind == SeamKind::Portal) addPortal(sink, trigger.from);
    for (const Object& object : sink.map().storey().objects) addObject(sink, object);
}

}  // namespace oddfloor
