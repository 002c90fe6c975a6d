#include "core/level/seams.h"
#include "core/nav/tile_map.h"

namespace oddfloor {

// The part of a TileMap that seams add.

void TileMap::laySeams() {
    for (const Seam& seam : storey_->seams) laySeam(seam);
    // A portal may end on another storey than its seam's.
    for (int storey = 0; storey < level_->storeyCount(); ++storey)
        for (const Seam& seam : level_->storeys[storey].seams) layEnds(seam, storey);
}

void TileMap::layEnds(const Seam& seam, int storey) {
    const auto endsHere = [&](const Portal& portal) {
        return portal.red.storey == storeyNumber_ || portal.blue.storey == storeyNumber_;
    };
    if (storey != storeyNumber_ && std::ranges::none_of(seam.portals, endsHere)) return;
    for (const Portal& portal : seam.portals)
        for (const PortalEnd& end : portal.ends())
            if (end.storey == storeyNumber_ && end.recess) layRecess(end);
    for (const Trigger& trigger : triggersOf(*level_, storey, seam))
        if (trigger.from.storey == storeyNumber_) layTrigger(trigger);
}

void TileMap::laySeam(const Seam& seam) {
    markSeam(illusionOf(seam));
    if (seam.path.empty()) return;
    const Room* room = roomAt(seam.path.front());
    const Construction construction =
        constructionOf(seam, room ? room->height : level_->corridorHeight, level_->doorHeight);
    lay(construction.stacks, construction.walls);
    for (const Point block : ownBlocksOf(seam)) markSeam(blockOf(seam, block));
}

void TileMap::layRecess(const PortalEnd& end) {
    const Rect recess = end.behind();
    if (!allOf(recess.united(end.tiles), [&](Point tile) { return (*this)[tile].space != kNoSpace; })) return;
    if (const Corridor* cell = corridorAt(recess.origin()); cell && cell->open.empty()) markSeam(tilesOf(cell->cell));
    const Dir front = opposite(end.heading);
    const int top = std::max(topAt(recess.origin()), topAt(end.tiles.origin()));
    const bool hasThinFront =
        tiles_[recess.origin()].structure == Structure::Floor || tiles_[recess.origin()].walls.has(front);

    std::vector<ThinWall> walls;
    for (const Point tile : recess) {
        for (const Dir side : kDirs)
            if (side == front ? hasThinFront && !tiles_[tile].walls.has(side)
                              : !recess.contains(tile + side) && !isClosed(tile, side))
                walls.push_back({tile, side, 0, top});
        tiles_[tile].structure = Structure::Door;
        tiles_[tile].firstSurface = kDoorwaySurface;
        tiles_[tile].surfaceCount = 1;
    }
    lay({}, walls);
    for (const Point tile : hasThinFront ? recess : Rect{}) {
        markDoorway(tile, front);
        markDoorway(tile + front, end.heading);
    }
}

void TileMap::layTrigger(const Trigger& trigger) {
    triggers_.push_back(trigger);
    for (const Gate gate : {trigger.from, trigger.from.reversed()}) {
        for (const Point tile : gate.tiles.clipped(bounds())) {
            tiles_[tile].gates.add(gate.heading);
            tiles_[tile].plain = false;
        }
        if (!trigger.seam->portals.empty()) markSeam(gate.tiles);
    }
    const auto isInSamePlane = [&](const Door& door) {
        return door.tiles == trigger.from.tiles && door.facing == opposite(trigger.from.heading);
    };
    const Latch latch = trigger.latch ? *trigger.latch : Latch();
    if (trigger.hasLeaves() && std::ranges::none_of(portalDoors_, isInSamePlane))
        portalDoors_.push_back({.room = trigger.seam->id,
                                .tiles = trigger.from.reversed().tiles,
                                .facing = trigger.from.heading,
                                .latch = trigger.side == Side::Red ? latch : latch.reversed(),
                                .thin = true});
}

void TileMap::markSeam(Rect tiles) {
    for (const Point tile : tiles.clipped(bounds())) tiles_[tile].marks.add(Mark::Seam);
}

void TileMap::markDoorway(Point tile, Dir side) {
    if (openings_.bounds().empty()) openings_ = Grid<Openings>(bounds());
    tiles_[tile].walls.remove(side);
    openings_[tile].doors.add(side);
}

}  // namespace oddfloor
