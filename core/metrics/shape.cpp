#include "core/metrics/shape.h"

#include "core/base/disjoint_sets.h"
#include "core/level/connectors.h"
#include "core/level/seams.h"
#include "core/nav/distances.h"

namespace oddfloor {
namespace {

/// Neither an illusion space nor a portal's recess.
bool isReal(const TileMap& map, Point tile) {
    if (!map.within(tile).inSeam()) return true;
    const Corridor* corridor = map.corridorAt(tile);
    return !corridor || (corridor->open.size() > 1 && !map.illusionAt(tile));
}

/// Calls `link` with a tile of each two spaces that open into each other. Returns how many of those only close a ring
/// round a pillar.
template <class Link>
int forEachLink(const TileMap& map, Link link) {
    int pillars = 0;
    const auto corridorIn = [&](Point cell) { return map.corridorAt(tilesOf(cell).origin()); };
    const auto opens = [&](Point cell, Dir side) {
        return corridorIn(cell) && corridorIn(cell)->open.has(side) && corridorIn(cell + side);
    };
    for (const Corridor& corridor : map.storey().corridors) {
        const Point cell = corridor.cell;
        if (!isReal(map, tilesOf(cell).origin())) continue;
        for (const Dir side : {Dir::North, Dir::East})
            if (opens(cell, side)) link(tilesOf(cell).origin(), tilesOf(cell + side).origin());
        const bool roundAPillar = opens(cell, Dir::North) && opens(cell, Dir::East) &&
                                  opens(cell + Dir::North, Dir::East) && opens(cell + Dir::East, Dir::North);
        if (roundAPillar) ++pillars;
    }
    for (const Door& door : map.storey().doors) link(door.inside().origin(), door.outside().origin());

    return pillars;
}

}  // namespace

void countFloor(const TileMap& map, FloorCount& count) {
    for (const Point cell : cellsAround(map.bounds())) {
        int floor = 0;
        for (const Point tile : tilesOf(cell).clipped(map.bounds())) {
            const int isFloor =
                allHold(map.within(tile).surfaceCount > 0, !map.within(tile).inWell(), isReal(map, tile));
            floor += isFloor;
            count.corridor += isFloor & static_cast<int>(map.within(tile).space >= std::ssize(map.storey().rooms));
        }
        const Anomaly anomaly = map.storey().anomalies.valueOr(cell);
        count.all += floor;
        count.space += anomaly == Anomaly::Space ? floor : 0;
        count.time += anomaly == Anomaly::Time ? floor : 0;
    }
}

int countDeadEnds(const TileMap& map) {
    return static_cast<int>(std::ranges::count_if(map.storey().corridors, [&](const Corridor& corridor) {
        return corridor.open.size() <= 1 && isReal(map, tilesOf(corridor.cell).origin());
    }));
}

int countDeadEndRooms(const TileMap& map) {
    const Storey& storey = map.storey();
    std::vector<int> ways(storey.rooms.size());
    const auto addWays = [&](Point tile, int count) {
        if (map.roomAt(tile)) ways[map[tile].space] += count;
    };
    for (const Door& door : storey.doors)
        for (const Rect side : {door.inside(), door.outside()}) addWays(side.origin(), 1);
    for (const Trigger& trigger : map.triggers())
        if (trigger.recess) addWays(trigger.from.tiles.origin(), 1);
    // The level itself begins or ends there.
    for (const Marker& marker : storey.markers)
        if (marker.kind == MarkerKind::Start || marker.kind == MarkerKind::Exit) addWays(marker.at.tile, 2);
    for (const Connector* connector : map.connectors()) addWays(connector->tiles.origin(), 1);
    return static_cast<int>(std::ranges::count(ways, 1));
}

// The cells are flooded from those before doors, and two floods meet in the middle of a corridor.
int longestCorridor(const TileMap& map) {
    const std::vector<Corridor>& corridors = map.storey().corridors;
    std::vector<int> cellsIn(corridors.size());
    std::vector<const Corridor*> reached;
    const auto reach = [&](Point tile, int cells) {
        const Corridor* corridor = map.corridorAt(tile);
        if (!corridor) return 0;
        int& own = cellsIn[corridor - corridors.data()];
        if (own == 0) reached.push_back(corridor);
        return own = own == 0 ? cells : own;
    };
    for (const Door& door : map.storey().doors) reach(door.outside().origin(), 1);
    int longest = 0;
    for (size_t next = 0; next < reached.size(); ++next) {  // NOLINT(modernize-loop-convert): the list grows.
        const Corridor& corridor = *reached[next];
        const int cells = cellsIn[&corridor - corridors.data()];
        longest = std::max(longest, 2 * cells - 1);
        for (const Dir side : kDirs)
            if (corridor.open.has(side) && reach(tilesOf(corridor.cell + side).origin(), cells + 1) == cells)
                longest = std::max(longest, 2 * cells);
    }
    return longest * kTilesPerCell;
}

// Each link between two spaces that are joined already closes a circuit.
int countCircuits(const LevelMap& maps) {
    // The spaces of each storey are numbered on from those below.
    std::vector<int> firstSpaces{0};
    for (const TileMap& map : maps)
        firstSpaces.push_back(firstSpaces.back() +
                              static_cast<int>(map.storey().rooms.size() + map.storey().corridors.size()));
    DisjointSets joined(firstSpaces.back());
    int circuits = 0;
    const auto link = [&](Location one, Location other) {
        const auto [from, to] =
            std::pair{maps[one.storey][one.spot.tile].space, maps[other.storey][other.spot.tile].space};
        if (from != TileMap::kNoSpace && to != TileMap::kNoSpace &&
            !joined.join(firstSpaces[one.storey] + from, firstSpaces[other.storey] + to))
            ++circuits;
    };
    for (const TileMap& map : maps) {
        const int storey = map.storeyNumber();
        const int pillars = forEachLink(map, [&](Point tile, Point other) {
            link({storey, {tile}}, {storey, {other}});
        });
        circuits -= pillars;
    }
    for (const auto& seam : everyOf(maps.level(), &Storey::seams)) {
        const std::vector<PortalEnd> ends = entrancesOf(*seam, seam.storey);
        for (size_t i = 1; i < ends.size(); ++i)
            link({ends[0].storey, {ends[0].tiles.origin()}}, {ends[i].storey, {ends[i].tiles.origin()}});
    }
    for (const Connector& connector : maps.level().connectors)
        link({connector.from, {connector.tiles.origin()}}, {connector.to(), {connector.tiles.origin()}});
    return circuits;
}

int longestSightline(const TileMap& map) {
    int longest = 0;
    int alongRow = 0;
    std::vector<int> alongColumns(map.bounds().width);
    for (const Point tile : map.bounds()) {
        const TileMap::Tile& here = map.within(tile);
        int& alongColumn = alongColumns[tile.x - map.bounds().x];
        bool isOpen = here.surfaceCount > 0;
        DirSet cut = here.walls;
        if (isOpen & (here.inSeam() | !here.plain)) [[unlikely]] {
            isOpen = !here.inSeam() || (here.surfaceCount == 1 && isReal(map, tile));
            for (const Dir side : {Dir::West, Dir::South}) {
                if (!here.plain && cut.has(side) && map.wallAt(tile, side)->railing) cut.remove(side);
                cut.addIf(here.gates.has(side), side);
            }
        }

        // Without a branch, as walls cannot be predicted.
        alongRow = (alongRow * static_cast<int>(!cut.has(Dir::West)) + 1) * static_cast<int>(isOpen);
        alongColumn = (alongColumn * static_cast<int>(!cut.has(Dir::South)) + 1) * static_cast<int>(isOpen);
        longest = std::max(longest, std::max(alongRow, alongColumn));
    }
    return longest;
}

int farthestFromStairs(const LevelMap& map) {
    std::vector<Location> landings;
    for (const Connector& stairs : map.level().connectors)
        for (const Point tile : stairs.kind == ConnectorKind::Stairs ? apronOf(stairs) : Rect{})
            landings.insert(landings.end(), {{stairs.from, {tile}}, {stairs.to(), {tile}}});
    if (landings.empty()) return 0;
    const Distances distances(map, landings);
    int farthest = 0;
    for (const auto& room : everyOf(map.level(), &Storey::rooms))
        for (const Point tile : room->tiles.bounds())
            if (room->tiles[tile] == Structure::Floor)
                farthest = std::max(farthest, distances.to({room.storey, {tile}}));
    return farthest;
}

OutlineCount countOutline(const LevelMap& maps) {
    const Level& level = maps.level();
    OutlineCount count;
    for (const Rect part : level.outline.empty() ? std::vector{tilesOf(Rect::at({}, level.size))} : level.outline) {
        for (const TileMap& map : maps) {
            count.all += part.size().area();
            for (const Point tile : part.clipped(map.bounds()))
                count.built += map.within(tile).space == TileMap::kNoSpace ? 0 : 1;
        }
    }
    return count;
}

}  // namespace oddfloor
