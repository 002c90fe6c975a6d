#include "core/nav/view_field.h"

namespace oddfloor {
namespace {

/// In centimetres: the half of a thin wall, and of a player.
constexpr int kEyeFromWall = 40;
constexpr int kFarthestSeenTile = 100;

int64_t crossProduct(Point one, Point other) {
    return int64_t{one.x} * other.y - int64_t{one.y} * other.x;
}

/// Follows wedges of sight from one point through the edges of tiles, in whole centimetres.
struct Viewer {
    /// `right` and `left` lead from the eye, and enclose less than half a turn.
    bool lookOut(Point tile, Dir side, Point right, Point left) const {
        const auto cornerAfterSide = [&](Dir before) {
            return (tile * 2 + Point{1, 1} + diagonalAfter(before)) * (kCentimetresPerTile / 2) - eye;
        };
        const Point edgeRight = cornerAfterSide(side);
        const Point edgeLeft = cornerAfterSide(turnedLeft(side));
        if (crossProduct(edgeRight, edgeLeft) <= 0) return true;
        const bool isFirst = right == left;
        if (isFirst || crossProduct(right, edgeRight) > 0) right = edgeRight;
        if (isFirst || crossProduct(edgeLeft, left) > 0) left = edgeLeft;
        if (crossProduct(right, left) <= 0) return true;
        if (!visit(tile, side)) return false;
        if (endsSight(map, {tile, gate.layer}, side) || manhattan(tile, gate.tiles.origin()) > kFarthestSeenTile)
            return true;
        return std::ranges::all_of(
            kDirs, [&](Dir next) { return next == opposite(side) || lookOut(tile + side, next, right, left); });
    }

    const TileMap& map;
    const Gate& gate;
    const std::function<bool(Point, Dir)>& visit;
    Point eye;
};

}  // namespace

bool endsSight(const TileMap& map, Spot spot, Dir side) {
    return !map.exists(spot) || map.isClosed(spot.tile, side) || map.surfacesAt(spot.tile)[spot.layer].shut.has(side) ||
           !map.exists({spot.tile + side, spot.layer});
}

// One sees farthest round a corner from close by a wall.
void forEachSeen(const TileMap& map, const Gate& gate, const std::function<bool(Point, Dir)>& visit) {
    constexpr int kHalfTile = kCentimetresPerTile / 2;
    for (const Dir wall : {turnedLeft(gate.heading), turnedRight(gate.heading)}) {
        const Point tile = edgeOf(gate.tiles, wall).origin();
        const Point middle = tile * kCentimetresPerTile + Point{kHalfTile, kHalfTile};
        const Viewer viewer{map, gate, visit,
                            middle + step(gate.heading) * (kHalfTile - 1) + step(wall) * (kHalfTile - kEyeFromWall)};
        if (!std::ranges::all_of(kDirs, [&](Dir side) { return viewer.lookOut(tile, side, {}, {}); })) return;
    }
}

}  // namespace oddfloor
