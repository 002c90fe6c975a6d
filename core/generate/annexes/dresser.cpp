#include "core/generate/annexes/dresser.h"

namespace oddfloor {

std::vector<WallRun> wallRunsIn(Rect tiles, const std::function<bool(Point, Dir)>& holds) {
    std::vector<WallRun> runs;
    for (const Dir side : kDirs) {
        for (const Point tile : tiles) {
            WallRun run{tile, side};
            const auto isIn = [&](int offset) {
                return tiles.contains(run.tileAt(offset)) && holds(run.tileAt(offset), side);
            };
            if (!isIn(0) || isIn(-1)) continue;
            while (isIn(run.length)) ++run.length;
            runs.push_back(run);
        }
    }
    return runs;
}

bool Dresser::put(const std::string& kind, const WallRun& run, int offset, bool alone) {
    const Object object{.kind = kind, .at = {run.tileAt(offset)}, .facing = opposite(run.side)};
    const ObjectKind& own = kindOf(object);
    const Rect tiles = tilesOf(object);
    // What stands keeps out of bends, and off the planes that move the player.
    const int margin = own.solid ? 1 : 0;
    const auto isLevel = [&](Point tile) { return map_[tile].gates.empty() && map_[tile].surfaceCount <= 1; };
    if (own.role != ObjectRole::Furniture || own.mount == Mount::Surface || own.footprint.height != 1 ||
        own.height() > map_.level().corridorHeight || offset < margin ||
        offset + own.footprint.width + margin > run.length || (own.solid && !allOf(tiles.grown(1), isLevel)))
        return false;

    const auto isInTheWay = [&](const Object& other) {
        const ObjectKind& its = kindOf(other);
        const bool wouldPinch = own.solid && its.solid && other.facing != object.facing;
        const bool isLevelWithIt = its.foot() < own.height() && own.foot() < its.height();
        return (wouldPinch || alone || isLevelWithIt || its.mount == own.mount) &&
               !tilesOf(other).clipped(tiles.grown(wouldPinch ? 2 : 0)).empty();
    };
    if (std::ranges::any_of(objects, isInTheWay)) return false;
    objects.push_back(object);
    return true;
}

}  // namespace oddfloor
