#include <climits>

#include "core/scene/piece_sink.h"

// A panel stands wherever the air of one tile meets something that is not air in the next. That one rule gives walls,
// lintels, window reveals, the risers of steps, the edges of catwalks and the outside of the building.
namespace oddfloor {
namespace {

constexpr int kSky = INT_MAX;
constexpr int kLowestSkirtedWall = 50;

using Spans = boost::container::small_vector<Span, 6>;

/// A window is open to its front and back, and to the next window of its row.
bool windowIsShut(const TileMap& map, Point tile, Dir side) {
    const auto glazing = glazingAt(map, tile);
    if (!glazing || runsNorthSouth(glazing->facing) == runsNorthSouth(side)) return false;
    const auto next = glazingAt(map, tile + side);
    return !next || runsNorthSouth(next->facing) != runsNorthSouth(glazing->facing);
}

/// The parts of the next tile that need no panel on this edge. Indoors meets the sky only through a window, so a
/// corridor stays closed above the roof of a lower room.
Spans seenThrough(const TileMap& map, Point tile, Dir side, const Air& from) {
    const Point next = tile + side;
    const bool shut = windowIsShut(map, tile, side) || windowIsShut(map, next, opposite(side));
    Spans seen;
    if (from.surface && from.surface->shut.has(side)) return seen;
    // The other half of the landing is another storey's.
    if (from.surface && map[tile].inShaft() && map[tile].gates.has(side)) seen.push_back(from);
    if (map[next].structure == Structure::Pillar) seen.push_back({0, map.topAt(next)});
    for (const Air air : airOf(map, next, opposite(side))) {
        const bool opens = from.kind == AirKind::Window || air.kind == AirKind::Window ? !shut : air.kind == from.kind;
        if (opens && !(air.surface && air.surface->shut.has(opposite(side)))) seen.push_back(air);
    }
    return seen;
}

Spans without(Span whole, const Spans& cuts) {
    Spans left{whole};
    for (const Span cut : cuts) {
        Spans parts;
        for (const Span span : left)
            for (const Span part :
                 {Span{span.bottom, std::min(span.top, cut.bottom)}, Span{std::max(span.bottom, cut.top), span.top}})
                if (part.bottom < part.top) parts.push_back(part);
        left = std::move(parts);
    }
    return left;
}

struct Face {
    Point tile;
    Dir side;
    /// The air that it is seen from, and the part of that which it covers.
    Air air;
    Span span;
    bool thin;
};

void addFace(PieceSink& sink, const Face& face) {
    const TileMap& map = sink.map();
    const Dir facing = opposite(face.side);
    const bool outdoors = face.air.kind == AirKind::Outdoors;
    // What is seen from outdoors belongs to the building behind it.
    const Point owner = outdoors ? face.tile + face.side : face.tile;
    const std::string role =
        std::string(outdoors ? "outer_" : "") + (face.thin ? "thin_" : "") + std::string(nameOf(facing));
    Piece panel{.kind = PieceKind::Wall,
                .position = middleOf(Rect::at(face.tile), face.span.bottom) +
                            towards(face.side, face.thin ? 0.5 - kHalfWall : 0.5),
                .facing = facing,
                .size = {kHalfWall, 1, 0},
                .outdoors = outdoors};
    const bool onFloor = face.span.bottom == face.air.bottom;
    if (onFloor) panel.shade.sides.add(Dir::South);
    if (!outdoors && map.isClosed(face.tile, turnedRight(facing))) panel.shade.sides.add(Dir::West);
    if (!outdoors && map.isClosed(face.tile, turnedLeft(facing))) panel.shade.sides.add(Dir::East);
    sink.addStacked(owner, role, panel, face.span);

    if (onFloor && face.air.surface && face.air.surface->rise == 0 &&
        face.span.top - face.span.bottom >= kLowestSkirtedWall)
        sink.add(owner, roleAtHeight(role, face.span.bottom), pieceAt(PieceKind::Skirting, panel.position, facing));
}

/// Adds what an edge has only once, from the side that owns it.
void addTopOfThinWall(PieceSink& sink, Point tile, Dir side, const ThinWall& wall) {
    const TileMap& map = sink.map();
    const bool walkable = map[tile].surfaceCount > 0;
    const bool nextWalkable = map[tile + side].surfaceCount > 0;
    if (!walkable || (nextWalkable && (side == Dir::South || side == Dir::West))) return;
    const glm::dvec3 position = middleOf(Rect::at(tile), wall.railing ? wall.bottom : wall.top) + towards(side, 0.5);
    Piece top = pieceAt(wall.railing ? PieceKind::Railing : PieceKind::ThinWallCap, position, opposite(side));
    if (wall.railing) top.size.z = metres(wall.top - wall.bottom);
    top.outdoors = !wall.railing;
    sink.add(tile, nameOf(side), top);
}

void addSide(PieceSink& sink, Point tile, Dir side) {
    const TileMap& map = sink.map();
    auto thin = map.wallOrDoorwayAt(tile, side);
    if (thin) addTopOfThinWall(sink, tile, side, *thin);
    if (thin && thin->railing) thin.reset();
    Spans openings;
    if (const Span opening = openingAt(map, tile, side); opening.bottom < opening.top) openings.push_back(opening);
    for (const Air whole : airOf(map, tile, side)) {
        const Air air = aboveRoofs(sink, tile, whole);
        if (air.bottom >= air.top) continue;
        const Span wall = thin ? partOf({thin->bottom, thin->top}, air, map[tile]) : Span{};
        Spans hidden = seenThrough(map, tile, side, air);
        if (wall.bottom < wall.top) hidden.push_back(wall);
        for (const Span span : without(air, hidden)) addFace(sink, {tile, side, air, span, false});
        if (wall.bottom < wall.top)
            for (const Span span : without(wall, openings)) addFace(sink, {tile, side, air, span, true});
    }
}

}  // namespace

Airs airOf(const TileMap& map, Point tile, std::optional<Dir> side) {
    Airs air;
    air.push_back({{-kSky, map.bottomAt(tile)}, AirKind::Outdoors});
    for (const Surface& surface : map.surfacesAt(tile))
        air.push_back(
            {side ? Span{surface.floorAt(*side), surface.ceilingAt(*side)} : Span{surface.floor, surface.ceiling},
             AirKind::Indoors, &surface});
    if (const auto glazing = glazingAt(map, tile)) air.push_back({glazing->opening, AirKind::Window});
    air.push_back({{map.topAt(tile), kSky}, AirKind::Outdoors});
    return air;
}

Air aboveRoofs(const PieceSink& sink, Point tile, Air air) {
    if (air.kind == AirKind::Outdoors && sink.map().storeyNumber() > 0)
        air.bottom = std::max(air.bottom, sink.roofBelow(tile));
    return air;
}

void addWallsAround(PieceSink& sink, Point tile) {
    const TileMap& map = sink.map();
    const TileMap::Tile& here = map[tile];
    for (const Dir side : kDirs) {
        // Most edges lie between two tiles that are built alike, and need nothing.
        const TileMap::Tile& next = map[tile + side];
        const bool areAlike = here.structure == next.structure && here.structure != Structure::Window &&
                              here.firstSurface == next.firstSurface && here.surfaceCount == next.surfaceCount;
        if (!areAlike || (here.walls.has(side))) addSide(sink, tile, side);
    }
}

}  // namespace oddfloor
