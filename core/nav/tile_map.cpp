#include "core/nav/tile_map.h"

#include "core/level/decks.h"
#include "core/level/seams.h"
#include "core/nav/movement.h"

namespace oddfloor {
namespace {

constexpr size_t kMostLayers = 8;

/// The same key from both sides of an edge.
std::pair<Point, Dir> edgeKey(Point tile, Dir side) {
    return side == Dir::North || side == Dir::East ? std::pair{tile, side} : std::pair{tile + side, opposite(side)};
}

}  // namespace

const TileMap::Tile TileMap::kOutside;

TileMap::TileMap(const Level& level) : level_(&level), tiles_(level.bounds().grown(1)) {
    layRooms();
    layCorridors();
    lay(level.stacks, level.walls);
    layDecks();
    for (const Seam& seam : level.seams) laySeam(seam);
    markObjects();
    for (const Door& door : level.doors)
        if (!door.lock.empty()) complicate(door.tiles);
}

const Corridor* TileMap::corridorAt(Point tile) const {
    const auto index = (*this)[tile].space - std::ssize(level_->rooms);
    return index >= 0 ? &level_->corridors[index] : nullptr;
}

std::string TileMap::nameOfSpace(int space) const {
    return space < std::ssize(level_->rooms) ? "room " + level_->rooms.at(space).id : "the corridor";
}

int TileMap::topAt(Point tile) const {
    if ((*this)[tile].space == kNoSpace) return 0;
    const Room* room = roomAt(tile);
    const auto surfaces = surfacesAt(tile);
    return std::max(room ? room->height : level_->corridorHeight, surfaces.empty() ? 0 : surfaces.back().ceiling);
}

std::optional<ThinWall> TileMap::wallAt(Point tile, Dir side) const {
    if (!(*this)[tile].walls.has(side)) return std::nullopt;
    const auto own = ownWalls_.find(edgeKey(tile, side));
    return own == ownWalls_.end() ? ThinWall{tile, side, 0, level_->corridorHeight} : own->second;
}

bool TileMap::isWalledOff(Point tile, Dir side) const {
    const auto wall = wallAt(tile, side);
    const auto surfaces = surfacesAt(tile);
    return wall && !wall->railing &&
           (surfaces.empty() || (wall->bottom <= surfaces.front().floor && wall->top >= surfaces.back().ceiling));
}

const Trigger* TileMap::triggerAt(Spot spot, Dir heading) const {
    if (!(*this)[spot.tile].gates.has(heading)) return nullptr;
    const auto trigger = std::ranges::find_if(triggers_, [&](const Trigger& one) {
        return one.from.heading == heading && one.from.layer == spot.layer && one.from.tiles.contains(spot.tile);
    });
    return trigger == triggers_.end() ? nullptr : &*trigger;
}

int TileMap::addSurface(int ceiling) {
    surfaces_.push_back({.ceiling = ceiling});
    return static_cast<int>(surfaces_.size()) - 1;
}

void TileMap::claim(Point tile, int space, Structure structure, int surface) {
    Tile& held = tiles_[tile];
    if (held.space != kNoSpace) {
        const bool shared = (isBarrier(held.structure) && isBarrier(structure)) ||
                            (held.structure == Structure::Door && structure == Structure::Door);
        if (!shared) overlaps_.push_back({tile, held.space, space});
        if (!shared || level_->rooms[space].height <= level_->rooms[held.space].height) return;
    }
    held.space = space;
    held.structure = structure;
    held.firstSurface = surface;
    held.surfaceCount = isBarrier(structure) ? 0 : 1;
    held.plain = !isBarrier(structure) && surfaces_[surface].ceiling >= kStandingHeight;
}

void TileMap::layRooms() {
    const int doorway = addSurface(level_->doorHeight);
    for (int space = 0; const Room& room : level_->rooms) {
        const int floor = addSurface(room.height);
        for (const Point tile : room.tiles.bounds())
            if (const Structure structure = room.tiles[tile]; structure != Structure::Outside)
                claim(tile, space, structure, structure == Structure::Door ? doorway : floor);
        ++space;
    }
}

void TileMap::layCorridors() {
    const int floor = addSurface(level_->corridorHeight);
    for (int space = static_cast<int>(level_->rooms.size()); const Corridor& corridor : level_->corridors) {
        const Rect tiles = tilesOf(corridor.cell);
        for (const Point tile : tiles) claim(tile, space, Structure::Floor, floor);
        for (const Dir side : kDirs) {
            if (corridor.open.has(side)) continue;
            // A room's window looks into the corridor, not at the back of its wall.
            for (const Point tile : edgeOf(tiles, side)) {
                if (tiles_[tile + side].structure == Structure::Window) continue;
                tiles_[tile].walls.add(side);
                tiles_[tile + side].walls.add(opposite(side));
            }
        }
        ++space;
    }
}

void TileMap::lay(const std::vector<Stack>& stacks, const std::vector<ThinWall>& walls) {
    for (const Stack& stack : stacks) {
        if (surfacesAt(stack.tile).empty() || stack.surfaces.empty()) continue;
        complicate(Rect::at(stack.tile));
        tiles_[stack.tile].firstSurface = static_cast<int>(surfaces_.size());
        tiles_[stack.tile].surfaceCount = static_cast<uint8_t>(std::min(stack.surfaces.size(), kMostLayers));
        surfaces_.insert(surfaces_.end(), stack.surfaces.begin(), stack.surfaces.end());
    }
    for (const ThinWall& wall : walls) {
        markWall(wall.tile, wall.side);
        if (wall.railing || wall.bottom > 0 || wall.top < std::max(topAt(wall.tile), level_->corridorHeight))
            complicate(Rect::spanning(wall.tile, wall.tile + wall.side));
        // Two seams side by side share a wall.
        ThinWall& held = ownWalls_.try_emplace(edgeKey(wall.tile, wall.side), wall).first->second;
        held.bottom = std::min(held.bottom, wall.bottom);
        held.top = std::max(held.top, wall.top);
    }
}

void TileMap::layDecks() {
    const Construction construction = decksOf(*level_, [&](Point tile) {
        const Room* room = (*this)[tile].structure == Structure::Floor ? roomAt(tile) : nullptr;
        return room ? std::max(room->height, kLowestRoomWithDeck) : 0;
    });
    lay(construction.stacks, construction.walls);
}

void TileMap::laySeam(const Seam& seam) {
    const Room* room = roomAt(seam.path.front());
    const Construction construction =
        constructionOf(seam, room ? room->height : level_->corridorHeight, level_->doorHeight);
    lay(construction.stacks, construction.walls);
    const auto mark = [&](Rect tiles, auto change) {
        for (const Point tile : tiles.clipped(bounds())) change(tiles_[tile]);
    };
    const auto claimForSeam = [](Tile& tile) { tile.inSeam = true; };
    for (const Point block : ownBlocksOf(seam)) mark(blockAt(block), claimForSeam);
    mark(illusionOf(seam), claimForSeam);
    for (const Trigger& trigger : triggersOf(seam)) {
        triggers_.push_back(trigger);
        for (const Gate gate : {trigger.from, trigger.from.reversed()})
            mark(gate.tiles, [&](Tile& tile) {
                tile.gates.add(gate.heading);
                tile.plain = false;
            });
    }
}

void TileMap::complicate(Rect tiles) {
    for (const Point tile : tiles.clipped(bounds())) tiles_[tile].plain = false;
}

void TileMap::markWall(Point tile, Dir side) {
    if (tiles_.contains(tile)) tiles_[tile].walls.add(side);
    if (tiles_.contains(tile + side)) tiles_[tile + side].walls.add(opposite(side));
}

void TileMap::markObjects() {
    for (const Object& object : level_->objects) {
        const auto kind = level_->catalog.objects.find(object.kind);
        if (kind == level_->catalog.objects.end() || !kind->second.solid) continue;
        for (const Point tile : kind->second.tilesAt(object.at.tile, object.facing)) {
            if (!exists({tile, object.at.layer})) continue;
            if (kind->second.role == ObjectRole::Furniture || object.at.layer > 0)
                tiles_[tile].blockedLayers |= 1U << object.at.layer;
            else
                tiles_[tile].role = kind->second.role;
            tiles_[tile].plain = false;
        }
    }
}

}  // namespace oddfloor
