#include <climits>
#include <set>

#include "core/level/seams.h"
#include "core/scene/piece_sink.h"

// A vertex of the tile grid goes by the tile to its north-east.
namespace oddfloor {
namespace {

/// The tile at the corner that follows `side` clockwise, seen from the vertex.
Point tileAround(Point vertex, Dir side) {
    const Point diagonal = diagonalAfter(side);
    return vertex + Point{std::min(diagonal.x, 0), std::min(diagonal.y, 0)};
}

Point vertexOf(Rect tiles, Dir sideBefore) {
    const Point diagonal = diagonalAfter(sideBefore);
    return {diagonal.x > 0 ? tiles.endX() : tiles.x, diagonal.y > 0 ? tiles.endY() : tiles.y};
}

/// For each way from a vertex, the wall that leaves it.
using Walls = std::array<std::optional<ThinWall>, kDirs.size()>;

Walls wallsLeaving(const TileMap& map, Point vertex, bool withDoorways) {
    Walls walls;
    for (const Dir dir : kDirs) {
        const Point tile = tileAround(vertex, dir);
        const auto wall = withDoorways ? map.wallOrDoorwayAt(tile, turnedLeft(dir)) : map.wallAt(tile, turnedLeft(dir));
        if (wall && !wall->railing) walls.at(static_cast<size_t>(dir)) = wall;
    }
    return walls;
}

/// Whether the cell is one of a disguised seam's, which has the same pillars in both its copies.
bool keepsPillars(const TileMap& map, Point cell) {
    return std::ranges::any_of(map.storey().seams, [&](const Seam& seam) {
        return seam.annex.contains(tilesOf(cell).origin()) || (hasPillars(seam) && covers(seam, tilesOf(cell)));
    });
}

/// Each vertex that needs a pillar, with a corridor tile to own it. Any other seam has none, and no seam has one of its
/// neighbours' that would show through its wall on one side of the jump alone.
std::map<Point, Point> pillarVertices(const TileMap& map) {
    std::map<Point, Point> pillars;
    for (const Corridor& corridor : map.storey().corridors) {
        for (const Dir side : kDirs) {
            if (!corridor.pillars.has(cornerAfter(side))) continue;
            const Point vertex = vertexOf(tilesOf(corridor.cell), side);
            if (std::ranges::none_of(kDirs, [&](Dir dir) { return map[tileAround(vertex, dir)].inSeam(); }) ||
                keepsPillars(map, corridor.cell))
                pillars.emplace(vertex, tileAround(vertex, opposite(side)));
        }
    }
    return pillars;
}

/// Fills the quarters of a wall's thickness round a vertex that no wall covers. Like a panel, each belongs to the air
/// that it stands in, and outdoors to `builder`.
void addCorners(PieceSink& sink, Point vertex, const Walls& walls, Point builder, Span span) {
    const TileMap& map = sink.map();
    for (const Dir side : kDirs) {
        if (walls.at(static_cast<size_t>(side)) || walls.at(static_cast<size_t>(turnedRight(side)))) continue;
        const Point tile = tileAround(vertex, side);
        const Point diagonal = diagonalAfter(side);
        for (const Air whole : airOf(map, tile)) {
            const Air air = aboveRoofs(sink, tile, whole);
            const bool outdoors = air.kind == AirKind::Outdoors;
            const Point owner = outdoors ? builder : tile;
            const Point corner = vertex - owner;
            sink.addStacked(
                owner,
                std::to_string(corner.x) + std::to_string(corner.y) + '_' + std::string(nameOf(cornerAfter(side))),
                {.kind = PieceKind::WallCorner,
                 .position = {vertex.x + diagonal.x * kHalfWall / 2, vertex.y + diagonal.y * kHalfWall / 2, 0},
                 .size = {kHalfWall, kHalfWall, 0},
                 .shade = {.sides = {Dir::South}},
                 .outdoors = outdoors},
                partOf(span, air, map[tile]));
        }
    }
}

/// A corner would leave less than 0.9 m clear beside a screen, or in a doorway.
void addEnd(PieceSink& sink, Point vertex, Dir facing, Point owner, Span span) {
    sink.addStacked(owner, nameOf(facing),
                    {.kind = PieceKind::WallEnd,
                     .position = {vertex.x, vertex.y, 0},
                     .facing = facing,
                     .size = {kHalfWall, 2 * kHalfWall, 0},
                     .shade = {.sides = {Dir::South}}},
                    span);
}

/// Those between two heights.
void addWallCorners(PieceSink& sink, Point vertex, const Walls& walls, Span within) {
    const TileMap& map = sink.map();
    std::optional<Span> span;
    Point owner;
    int count = 0;
    std::optional<Dir> endsFlush;
    for (const Dir dir : kDirs) {
        const auto& wall = walls.at(static_cast<size_t>(dir));
        if (!wall) continue;
        ++count;
        if (wall->screen || map.hasDoorway(tileAround(vertex, opposite(dir)), turnedRight(dir))) endsFlush = dir;
        span =
            Span{std::min(wall->bottom, span ? span->bottom : wall->bottom), std::max(wall->top, span ? span->top : 0)};
        const Point right = tileAround(vertex, dir);
        owner = map[right].surfaceCount > 0 ? right : right + turnedLeft(dir);
    }
    if (!span) return;
    span = Span{std::max(span->bottom, within.bottom), std::min(span->top, within.top)};
    if (endsFlush && count == 1) return addEnd(sink, vertex, opposite(*endsFlush), owner, *span);
    addCorners(sink, vertex, walls, owner, *span);
}

/// Over a doorway the wall goes on.
void addWallCorners(PieceSink& sink, Point vertex) {
    const Walls below = wallsLeaving(sink.map(), vertex, false);
    const Walls above = wallsLeaving(sink.map(), vertex, true);
    const int lintel = below == above ? INT_MAX : sink.map().level().doorHeight;
    addWallCorners(sink, vertex, below, {INT_MIN, lintel});
    if (below != above) addWallCorners(sink, vertex, above, {lintel, INT_MAX});
}

}  // namespace

void addPosts(PieceSink& sink) {
    const Level& level = sink.map().level();
    std::set<Point> atNarrowDoor;
    for (const Door& door : sink.map().storey().doors)
        if (door.tiles.size().area() == 1)
            for (const Dir side : kDirs) atNarrowDoor.insert(vertexOf(door.passage(), side));

    const std::map<Point, Point> pillars = pillarVertices(sink.map());
    for (const auto& [vertex, owner] : pillars) {
        const Span span{0, level.corridorHeight};
        // A full pillar would leave a one-tile door less than 0.9 m clear.
        if (atNarrowDoor.contains(vertex))
            addCorners(sink, vertex, wallsLeaving(sink.map(), vertex, true), owner, span);
        else
            sink.addStacked(owner, "",
                            {.kind = PieceKind::CorridorPillar,
                             .position = {vertex.x, vertex.y, 0},
                             .size = usualSizeOf(PieceKind::CorridorPillar),
                             .shade = {.sides = {Dir::South}}},
                            span);
    }
    const auto meetsAWall = [&](Point vertex) {
        return !sink.map()[vertex].walls.empty() || !sink.map()[vertex - Point{1, 1}].walls.empty();
    };
    for (const Point vertex : sink.map().bounds())
        if (meetsAWall(vertex) && !pillars.contains(vertex)) addWallCorners(sink, vertex);
}

}  // namespace oddfloor
