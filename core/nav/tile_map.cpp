#include "core/nav/tile_map.h"

#include "core/level/connectors.h"
#include "core/level/decks.h"
#include "core/level/seams.h"
#include "core/level/thin_walls.h"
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

TileMap::TileMap(const Level& level, int storey, Rect tiles)
    : level_(&level), storey_(&level.storeys[storey]), storeyNumber_(storey), tiles_(tiles.grown(1)) {
    layRooms();
    layThinWalls();
    layCorridors();
    lay(storey_->stacks, storey_->walls);
    layDecks();
    laySeams();
    layWells();
    layConnectors();
    markObjects();
    layLatches();
}

const Corridor* TileMap::corridorAt(Point tile) const {
    const auto index = (*this)[tile].space - std::ssize(storey_->rooms);
    return index >= 0 ? &storey_->corridors[index] : nullptr;
}

const std::string& TileMap::themeAt(Point tile) const {
    if (const Room* room = roomAt(tile)) return room->theme;
    const Seam* seam = (*this)[tile].inSeam() ? illusionAt(tile) : nullptr;
    return seam && !seam->theme.empty() ? seam->theme : level_->corridorTheme;
}

std::string TileMap::nameOfSpace(int space) const {
    return space < std::ssize(storey_->rooms) ? "room " + storey_->rooms.at(space).id : "the corridor";
}

int TileMap::topAt(Point tile) const {
    if ((*this)[tile].space == kNoSpace) return 0;
    const Room* room = roomAt(tile);
    const auto surfaces = surfacesAt(tile);
    const bool risesOut = !surfaces.empty() && !(*this)[tile].inShaft();
    return std::max(room ? room->height : level_->corridorHeight, risesOut ? surfaces.back().ceiling : 0);
}

int TileMap::bottomAt(Point tile) const {
    if ((*this)[tile].space == kNoSpace) return 0;
    const bool sinksOut = exists({tile}) && !(*this)[tile].inShaft();
    return std::min(-level_->slabUnder(storeyNumber_), sinksOut ? surfacesAt(tile).front().floor : 0);
}

std::optional<ThinWall> TileMap::wallAt(Point tile, Dir side) const {
    return (*this)[tile].walls.has(side) ? wallOrDoorwayAt(tile, side) : std::nullopt;
}

std::optional<ThinWall> TileMap::wallOrDoorwayAt(Point tile, Dir side) const {
    const Tile& here = (*this)[tile];
    if (!here.walls.has(side) && !hasDoorway(tile, side)) return std::nullopt;
    const auto own = ownWalls_.find(edgeKey(tile, side));
    const ThinWall wall = own == ownWalls_.end() ? ThinWall{tile, side, 0, level_->corridorHeight} : own->second;
    const Tile& next = (*this)[tile + side];
    if (here.space == next.space || !(here.inThinRoom() || next.inThinRoom())) return wall;
    // A room's wall takes the place of a railing, and is as high as the higher of its two sides.
    return ThinWall{tile, side, std::min(wall.bottom, 0), std::max(topAt(tile), topAt(tile + side))};
}

bool TileMap::isWalledOff(Point tile, Dir side) const {
    const auto wall = wallAt(tile, side);
    const auto surfaces = surfacesAt(tile);
    return wall && !wall->railing &&
           (surfaces.empty() || (*this)[tile].inShaft() ||
            (wall->bottom <= surfaces.front().floor && wall->top >= surfaces.back().ceiling));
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

TileMap::Tile TileMap::builtTile(int space, Structure structure, int surface) const {
    return {.space = space,
            .firstSurface = surface,
            .surfaceCount = static_cast<uint8_t>(isBarrier(structure) ? 0 : 1),
            .structure = structure,
            .plain = !isBarrier(structure) && surfaces_[surface].ceiling >= kStandingHeight};
}

inline void TileMap::claim(Point tile, const Tile& built) {
    Tile& held = tiles_[tile];
    if (held.space != kNoSpace) [[unlikely]] {
        const bool shared = (isBarrier(held.structure) && isBarrier(built.structure)) ||
                            (held.structure == Structure::Door && built.structure == Structure::Door);
        if (!shared) overlaps_.push_back({tile, held.space, built.space});
        if (!shared || storey_->rooms[built.space].height <= storey_->rooms[held.space].height) return;
    }
    const DirSet walls = held.walls;
    held = built;
    held.walls = walls;
}

void TileMap::layRooms() {
    const int doorway = addSurface(level_->doorHeight);
    for (int space = 0; const Room& room : storey_->rooms) {
        const int floor = addSurface(room.height);
        std::array<Tile, kNames<Structure>.size()> built;
        for (const Structure structure : valuesOf<Structure>())
            built[static_cast<size_t>(structure)] =
                builtTile(space, structure, structure == Structure::Door ? doorway : floor);
        for (Tile& tile : built) tile.marks.addIf(room.thin, Mark::Thin);
        for (const Structure* structure = room.tiles.values().data(); const Point tile : room.tiles.bounds()) {
            if (*structure != Structure::Outside && (!room.thin || *structure == Structure::Floor || room.holds(tile)))
                claim(tile, built[static_cast<size_t>(*structure)]);
            ++structure;
        }
        ++space;
    }
}

void TileMap::layThinWalls() {
    for (const Room& room : storey_->rooms) {
        if (!room.thin) continue;
        if (openings_.bounds().empty()) openings_ = Grid<Openings>(bounds());
        forEachThinWall(room, [&](Point tile, Dir side, Structure structure) {
            // A thick wall beyond, or its doorway, serves this room too.
            if (const Tile& next = tiles_[tile + side]; isWallOrDoor(next.structure) && !next.inThinRoom()) return;
            if (structure != Structure::Door) markWall(tile, side);
            if (structure == Structure::Wall) return;
            const auto sides = structure == Structure::Door ? &Openings::doors : &Openings::windows;
            (openings_[tile].*sides).add(side);
            (openings_[tile + side].*sides).add(opposite(side));
        });
    }
}

void TileMap::layLatches() {
    for (const Door& door : storey_->doors) {
        if (!door.latch.bars()) continue;
        markNotPlain(door.tiles);
        for (const Point tile : door.tiles) barringDoors_[edgeKey(tile, opposite(door.facing))] = &door;
    }
}

void TileMap::layCorridors() {
    Tile built =
        builtTile(static_cast<int>(storey_->rooms.size()), Structure::Floor, addSurface(level_->corridorHeight));
    for (const Corridor& corridor : storey_->corridors) {
        // Each corner of the cell is a tile with two of its sides.
        forEachDir([&](auto side) {
            const Point tile = cornerOf(tilesOf(corridor.cell), side);
            claim(tile, built);
            for (const Dir edge : {side.value, turnedRight(side)}) {
                // A room's window looks into the corridor, not at the back of its wall.
                const bool isWalled =
                    allHold(!corridor.open.has(edge), tiles_[tile + edge].structure != Structure::Window);
                tiles_[tile].walls.addIf(isWalled, edge);
                tiles_[tile + edge].walls.addIf(isWalled, opposite(edge));
            }
        });
        ++built.space;
    }
}

void TileMap::lay(const std::vector<Stack>& stacks, const std::vector<ThinWall>& walls) {
    for (const Stack& stack : stacks) {
        if (surfacesAt(stack.tile).empty() || stack.surfaces.empty()) continue;
        markNotPlain(Rect::at(stack.tile));
        tiles_[stack.tile].firstSurface = static_cast<int>(surfaces_.size());
        tiles_[stack.tile].surfaceCount = static_cast<uint8_t>(std::min(stack.surfaces.size(), kMostLayers));
        stackedSpots_.resize(surfaces_.size());
        for (int layer = 0; const Surface& surface : stack.surfaces) {
            surfaces_.push_back(surface);
            stackedSpots_.push_back({stack.tile, layer++});
        }
    }
    for (const ThinWall& wall : walls) {
        if (wall.railing && hasDoorway(wall.tile, wall.side)) continue;
        markWall(wall.tile, wall.side);
        if (wall.railing || wall.bottom > 0 || wall.top < std::max(topAt(wall.tile), level_->corridorHeight))
            markNotPlain(Rect::spanning(wall.tile, wall.tile + wall.side));
        // Two seams side by side share a wall.
        ThinWall& held = ownWalls_.try_emplace(edgeKey(wall.tile, wall.side), wall).first->second;
        held.bottom = std::min(held.bottom, wall.bottom);
        held.top = std::max(held.top, wall.top);
    }
}

void TileMap::layDecks() {
    const Construction construction = decksOf(*storey_, level_->catalog, [&](Point tile) {
        const Room* room = (*this)[tile].structure == Structure::Floor ? roomAt(tile) : nullptr;
        return room ? std::max(room->height, kLowestRoomWithDeck) : 0;
    });
    lay(construction.stacks, construction.walls);
}

void TileMap::layWells() {
    for (const Room& room : storey_->rooms) {
        Construction opening;
        for (const Point tile : room.well.clipped(room.tiles.bounds())) {
            if (room.tiles[tile] != Structure::Floor) continue;
            opening.stacks.push_back({tile, {{-level_->slabUnder(storeyNumber_), room.height}}});
            tiles_[tile].marks.add(Mark::Well);
            tiles_[tile].blockedLayers = 1;
            for (const Dir side : kDirs)
                if (!room.well.contains(tile + side))
                    opening.walls.push_back({tile + side, opposite(side), 0, kRailingHeight, true});
        }
        lay(opening.stacks, opening.walls);
    }
    if (storeyNumber_ + 1 == level_->storeyCount()) return;
    for (const Room& above : level_->storeys[storeyNumber_ + 1].rooms)
        for (const Point tile : above.well.clipped(bounds())) tiles_[tile].marks.add(Mark::UnderWell);
}

void TileMap::layConnectors() {
    for (const Connector& connector : level_->connectors) {
        const auto isFloor = [&](Point tile) { return roomAt(tile) && tiles_[tile].structure == Structure::Floor; };
        if ((connector.from == storeyNumber_ || connector.to() == storeyNumber_) && allOf(connector.tiles, isFloor))
            connectors_.push_back(&connector);
    }
    for (const Connector* connector : connectors_) {
        lay({}, wallsOf(*connector, *roomAt(connector->tiles.origin())));
        markNotPlain(connector->tiles);
        for (const Point tile : connector->tiles) tiles_[tile].marks.add(Mark::Shaft);
        if (connector->kind != ConnectorKind::Stairs) continue;
        lay(flightOn(*connector, storeyNumber_, *level_), {});
        const Gate gate = gateOn(*connector, storeyNumber_);
        for (const Point tile : gate.tiles) tiles_[tile].gates.add(gate.heading);
    }
    // At the foot and the head of a stairwell, half of it has no flight.
    for (const Connector* connector : connectors_) {
        for (const Point tile : connector->kind == ConnectorKind::Stairs ? connector->tiles : Rect{}) {
            if (!exists({tile}) || surfacesAt(tile).front().stairwell) continue;
            tiles_[tile].structure = Structure::Wall;
            tiles_[tile].surfaceCount = 0;
        }
    }
}

void TileMap::markNotPlain(Rect tiles) {
    for (const Point tile : tiles.clipped(bounds())) tiles_[tile].plain = false;
}

void TileMap::markWall(Point tile, Dir side) {
    if (tiles_.contains(tile)) tiles_[tile].walls.add(side);
    if (tiles_.contains(tile + side)) tiles_[tile + side].walls.add(opposite(side));
}

void TileMap::markObjects() {
    for (const Object& object : storey_->objects) {
        const auto kind = level_->catalog.objects.find(object.kind);
        if (kind == level_->catalog.objects.end() || !kind->second.solid) continue;
        for (const Point tile : kind->second.tilesAt(object.at.tile, object.facing)) {
            if (!exists({tile, object.at.layer})) continue;
            if (kind->second.role == ObjectRole::Furniture || object.at.layer > 0)
                tiles_[tile].blockedLayers |= 1U << object.at.layer;
            else
                tiles_[tile].role = kind->second.role;
            tiles_[tile].plain = false;
            tiles_[tile].marks.addIf(!object.laps.empty(), Mark::Changing);
        }
    }
}

// In two passes over bytes and without branches, so that the compiler can take many tiles at a time.
void TileMap::findPlainSteps(std::span<uint8_t> into) const {
    constexpr int kPlain = 4;
    constexpr int kIrregular = 5;
    const int count = bounds().size().area();
    const int row = bounds().width;

    // The walls of each tile, and one of those two bits if somebody may stand on it.
    std::vector<uint8_t> summaries(count);
    std::ranges::transform(tiles_.values(), summaries.begin(), [](const Tile& tile) {
        const bool hasFooting = (tile.surfaceCount > tile.blockedLayers) | (tile.surfaceCount > 1);
        return tile.walls.bits() | tile.plain << kPlain | (hasFooting & !tile.plain) << kIrregular;
    });

    const uint8_t* __restrict summary = summaries.data();
    uint8_t* __restrict steps = into.data();
    for (int i = row; i < count - row; ++i) {
        const auto isPlain = [&](int offset) { return summary[i + offset] >> kPlain & 1; };
        const uint8_t open = (isPlain(row) | isPlain(1) << 1 | isPlain(-row) << 2 | isPlain(-1) << 3) & ~summary[i];
        const uint8_t around = summary[i] | summary[i + row] | summary[i + 1] | summary[i - row] | summary[i - 1];
        const uint8_t found = allHold((around >> kIrregular) == 0, open != 0) ? open : kNeedsCloserLook;
        steps[i] = (summary[i] >> kPlain) != 0 ? found : 0;
    }
    for (int i = 0; const Spot spot : stackedSpots_) {
        if (spot.layer > 0 && isFree(spot) && numberOf(spot) == count + i) steps[count + i] = kNeedsCloserLook;
        ++i;
    }
}

Approach TileMap::approachAt(Point tile, Dir side) const {
    const auto found = barringDoors_.find(edgeKey(tile, side));
    return found == barringDoors_.end() ? Approach() : Approach{&found->second->latch, side == found->second->facing};
}

void TileMap::wallOff(Rect tiles, Dir side) {
    for (const Point tile : edgeOf(tiles, side)) markWall(tile, side);
}

}  // namespace oddfloor
