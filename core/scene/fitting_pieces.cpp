#include "core/scene/models.h"
#include "core/scene/piece_sink.h"

namespace oddfloor {
namespace {

void addDoorFrames(PieceSink& sink, const Door& door) {
    const double width = door.tiles.size().area();
    for (const Dir side : {door.facing, opposite(door.facing)}) {
        const Rect end = edgeOf(door.passage(), side);
        sink.add(end.origin(), nameOf(side),
                 {.kind = PieceKind::DoorFrame,
                  .position = middleOf(end, sink.map().floorAt({end.origin()})) + towards(side, 0.5),
                  .facing = side,
                  .size = {0.2, width, metres(sink.map().level().doorHeight)}});
    }
}

void addPortal(PieceSink& sink, const Gate& gate) {
    Piece piece{.kind = PieceKind::PortalFrame,
                .position = gate.middle(),
                .facing = opposite(gate.heading),
                .size = {0.14, gate.width(), metres(sink.map().level().doorHeight)}};
    sink.add(gate.tiles.origin(), nameOf(piece.facing), piece);
    piece.kind = PieceKind::Portal;
    piece.size.x = 0;
    sink.add(gate.tiles.origin() + gate.heading, "", piece);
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
    Piece piece = objectPiece(object.kind, kind);
    piece.position = middleOf(level.tilesOf(object), base);
    piece.facing = object.facing;
    sink.add(object.at.tile, "", std::move(piece)).id = object.id;
}

}  // namespace

void addFittings(PieceSink& sink) {
    for (const Door& door : sink.map().level().doors) addDoorFrames(sink, door);
    for (const Trigger& trigger : sink.map().triggers())
        if (trigger.seam->kind == SeamKind::Portal) addPortal(sink, trigger.from);
    for (const Object& object : sink.map().level().objects) addObject(sink, object);
}

}  // namespace oddfloor
