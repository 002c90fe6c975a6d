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
    addInDoorway(sink, gate.tiles.origin(), nameOf(facing), pieceAt(PieceKind::PortalFrame, gate.middle(), facing),
                 gate.width());
    addInDoorway(sink, gate.tiles.origin() + gate.heading, "", pieceAt(PieceKind::Portal, gate.middle(), facing),
                 gate.width());
}

void addObject(PieceSink& sink, const Object& object) {
    const Level& level = sink.map().level();
    const ObjectKind& kind = level.kindOf(object);
    // Its surfaces and railings are pieces of their own.
    if (isDeckRole(kind.role)) return;
    const int height = kind.height();
    const bool hangs = kind.overhead && sink.map().exists(object.at);
    const int base =
        hangs ? sink.map().surfacesAt(object.at.tile)[object.at.layer].ceiling - height : sink.map().floorAt(object.at);
    Piece piece = pieceOf(objectModel(object.kind, kind));
    piece.position = middleOf(level.tilesOf(object), base);
    piece.facing = object.facing;
    piece.objectKind = sink.keep(object.kind);
    sink.add(object.at.tile, "", piece).id = sink.keep(object.id);
}

}  // namespace

void addFittings(PieceSink& sink) {
    for (const Door& door : sink.map().level().doors) addDoorFrames(sink, door);
    for (const Trigger& trigger : sink.map().triggers())
        if (trigger.seam->kind == SeamKind::Portal) addPortal(sink, trigger.from);
    for (const Object& object : sink.map().level().objects) addObject(sink, object);
}

}  // namespace oddfloor
