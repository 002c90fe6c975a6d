
#include "core/base/text.h"
#include "core/level/laps.h"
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

/// On one side of a thin wall. It reaches to the middle of that.
void addThinFrame(PieceSink& sink, Rect doorway, Dir side) {
    constexpr double kFrameDepth = 0.14;
    Piece frame = pieceAt(PieceKind::DoorFrame, middleOf(doorway) + towards(side, kHalfWall), side);
    frame.size.x = kFrameDepth;
    addInDoorway(sink, edgeOf(doorway, side).origin(), nameOf(side), frame, edgeOf(doorway, side).size().area());
}

void addThinSoffits(PieceSink& sink, Rect before, Dir facing) {
    for (const Point tile : before) {
        const glm::dvec3 over = middleOf(Rect::at(tile), sink.map().level().doorHeight) + towards(facing, 0.5);
        sink.add(tile, nameOf(facing), pieceAt(PieceKind::Soffit, over, facing)).size.x = 2 * kHalfWall;
    }
}

void addThinDoorway(PieceSink& sink, const Door& door) {
    for (const Dir side : {door.facing, opposite(door.facing)}) addThinFrame(sink, door.doorway(), side);
    addThinSoffits(sink, door.inside(), door.facing);
}

void addDoorFrames(PieceSink& sink, const Door& door) {
    if (door.latch.secret) return door.thin ? addThinSoffits(sink, door.inside(), door.facing) : void();
    if (door.thin) return addThinDoorway(sink, door);
    for (const Dir side : {door.facing, opposite(door.facing)}) {
        const Rect end = edgeOf(door.passage(), side);
        const glm::dvec3 position = middleOf(end, sink.map().floorAt({end.origin()})) + towards(side, 0.5);
        addInDoorway(sink, end.origin(), nameOf(side), pieceAt(PieceKind::DoorFrame, position, side),
                     door.tiles.size().area());
    }
}

/// Round the mouth of a recess. A door that a seam cuts has its own.
void addPortalFrame(PieceSink& sink, const Trigger& trigger) {
    const Gate& gate = trigger.from;
    const Point owner = gate.tiles.origin();
    const Dir facing = opposite(gate.heading);
    const Rect doorway = gate.tiles.united(gate.reversed().tiles);
    const bool isThin = sink.map().hasDoorway(owner, gate.heading);
    const bool showsItself = trigger.seam->kind == SeamKind::Portal && !trigger.seam->disguised;
    const PortalFrame style = showsItself ? sink.themeAt(owner).signs.portalFrame : PortalFrame::Door;
    if (isThin) addThinSoffits(sink, gate.tiles, gate.heading);
    if (style == PortalFrame::None || (trigger.latch && trigger.latch->secret)) return;
    if (style == PortalFrame::Door && isThin) return addThinFrame(sink, doorway, facing);
    const PieceKind kind = style == PortalFrame::Door ? PieceKind::DoorFrame : PieceKind::PortalFrame;
    addInDoorway(sink, owner, nameOf(facing),
                 pieceAt(kind, middleOf(doorway) + towards(facing, isThin ? kHalfWall : 0), facing), gate.width());
}

void addPortal(PieceSink& sink, const Trigger& trigger) {
    if (trigger.recess) addPortalFrame(sink, trigger);
    const Gate& gate = trigger.from;
    const Dir facing = opposite(gate.heading);
    Piece surface = pieceAt(PieceKind::Portal, middleOf(gate.tiles.united(gate.reversed().tiles)), facing);
    surface.size = {surface.size.x, gate.width(), heightOf(sink.map(), trigger)};
    // A recess that is a cell of corridor is a chunk already.
    const bool isInCell = trigger.seam->portals.empty();
    Piece& added = sink.add(gate.tiles.origin() + gate.heading, isInCell ? "" : nameOf(facing), surface);
    if (!isInCell)
        added.chunk = sink.chunkNamed(trigger.seam->id + '_' + trigger.prefix + std::string(nameOf(trigger.side)));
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
    // What is flat and stops nobody would be lost in a thin wall.
    const bool isFlat =
        !kind.solid && std::ranges::all_of(kind.boxes, [](const Box& box) { return metres(box.at[1]) >= 0.5; });
    if (kind.mount == Mount::Floor && !isFlat) return {};
    // It may overlap the frame of a door, and the two must share no face.
    const double proud = kind.mount == Mount::Floor ? 0.004 : 0;
    if (const Dir back = opposite(object.facing); kind.mount != Mount::Surface)
        return towards(
            object.facing,
            proud + (map.isWalledOff(edgeOf(map.level().tilesOf(object), back).origin(), back) ? kHalfWall : 0));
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
    Piece& added = sink.add(object.at.tile, "", piece);
    added.id = sink.keep(object.id);
    if (const Seam* loop = object.laps.empty() ? nullptr : sink.map().illusionAt(object.at.tile))
        added.chunk = sink.chunkNamed(fmt::format("{}_laps_{}", loop->id, joinedNumbers(object.laps, "_")),
                                      countsOfLaps(*loop, object.laps));
}

}  // namespace

void addFittings(PieceSink& sink) {
    for (const Door& door : sink.map().storey().doors) addDoorFrames(sink, door);
    for (const Trigger& trigger : sink.map().triggers())
        if (trigger.seeThrough) addPortal(sink, trigger);
    const Grid<int> furniture = furnitureOn(sink.map().storey(), sink.map().level().catalog, sink.map().bounds());
    for (const Object& object : sink.map().storey().objects) addObject(sink, object, furniture);
}

}  // namespace oddfloor
