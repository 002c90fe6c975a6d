#include "core/generate/populate/stealth/traps.h"

#include <algorithm>

#include "core/generate/populate/stealth/spreading.h"
#include "core/nav/route.h"

namespace oddfloor {
namespace {

/// The tiles from a wall behind `tile` to a wall ahead, if one could walk through between them; else 0.
int spanFrom(const TileMap& map, const FreeTiles& freeTiles, Point tile, Dir facing) {
    constexpr int kLongestLaser = 4;
    if (!map.isClosed(tile, opposite(facing))) return 0;
    for (int length = 1; length <= kLongestLaser; ++length, tile = tile + facing) {
        if (!freeTiles.has(map.storeyNumber(), tile) || map[tile].structure != Structure::Floor ||
            map.isClosed(tile, turnedLeft(facing)) || map.isClosed(tile, turnedRight(facing)))
            break;
        if (map.isClosed(tile, facing)) return length;
    }
    return 0;
}

void addTrapPlaces(const TileMap& map, const FreeTiles& freeTiles, const Room* start, TrapPlaces& found) {
    const int storey = map.storeyNumber();
    auto& [lasers, cameras, doors] = found.byType;
    for (const Point tile : map.bounds()) {
        if (!freeTiles.has(storey, tile) || map.within(tile).structure != Structure::Floor || map.roomAt(tile) == start)
            continue;
        for (const Dir side : kDirs) {
            if (!map.isClosed(tile, side)) continue;
            const Dir facing = opposite(side);
            const int span = facing <= Dir::East ? spanFrom(map, freeTiles, tile, facing) : 0;
            const bool inCorner = map.roomAt(tile) && map.isClosed(tile, turnedRight(side));
            if (span == 0 && !inCorner) continue;
            (inCorner ? cameras : lasers).push_back({{storey, {tile}}, facing, span});
            break;
        }
    }
    for (const Door& door : map.storey().doors)
        if (door.latch.isPlain() && freeTiles.has(storey, door.tiles.origin()) && door.room != start->id &&
            door.to != start->id)
            doors.push_back({{storey, {door.tiles.origin()}}, door.facing});
}

}  // namespace

size_t TrapPlaces::size() const {
    size_t all = 0;
    for (const std::vector<Place>& places : byType) all += places.size();
    return all;
}

std::vector<std::pair<int, Marker>> TrapPlaces::deal(int count, const LevelMap& map, StreamKey key) const {
    std::vector<TrapType> turns;
    for (size_t round = 0; std::ssize(turns) < count; ++round)
        for (const TrapType type : valuesOf<TrapType>())
            if (round < byType.at(static_cast<size_t>(type)).size() && std::ssize(turns) < count) turns.push_back(type);

    std::vector<std::pair<int, Marker>> spots(count);
    for (const TrapType type : valuesOf<TrapType>()) {
        const std::vector<Place>& places = byType.at(static_cast<size_t>(type));
        std::vector<Location> tiles(places.size());
        std::ranges::transform(places, tiles.begin(), &Place::at);
        auto turn = turns.begin();
        for (const size_t index :
             spreadOut(tiles, static_cast<int>(std::ranges::count(turns, type)), map, key / nameOf(type))) {
            turn = std::find(turn, turns.end(), type);
            auto& [storey, spot] = spots[turn++ - turns.begin()];
            storey = tiles[index].storey;
            spot = {.kind = MarkerKind::TrapSpot,
                    .at = tiles[index].spot,
                    .facing = places[index].facing,
                    .properties = {{kTypeProperty, std::string(nameOf(type))}}};
            if (places[index].length > 0) spot.properties[kLengthProperty] = 1.0 * places[index].length;
        }
    }
    return spots;
}

TrapPlaces findTrapPlaces(const LevelMap& maps, const FreeTiles& freeTiles) {
    const Location start = *locationOf(maps.level(), MarkerKind::Start);
    TrapPlaces found;
    for (const TileMap& map : maps) addTrapPlaces(map, freeTiles, maps[start.storey].roomAt(start.spot.tile), found);
    return found;
}

}  // namespace oddfloor
