#include "core/generate/methods/hallways/doorways.h"

#include <algorithm>

namespace oddfloor {
namespace {

constexpr int kNothing = -2;

/// Part of a room's wall that has one and the same space behind all of it.
struct Frontage {
    Rect wall;
    Dir facing;
    int beyond;
};

/// Whose floor each tile is.
Grid<int> floorsOf(const Cuts& cuts) {
    Grid<int> floors(tilesOf(cuts.zones.bounds()).grown(1), kNothing);
    for (const Point cell : cuts.zones.bounds())
        if (cuts.zones[cell] != kClosedZone) floors.fill(tilesOf(cell), Doorway::kToHallway);
    for (int index = 0; const Rect room : cuts.rooms) floors.fill(room.grown(-1), index++);
    return floors;
}

std::vector<Frontage> frontagesOf(Rect room, const Grid<int>& floors) {
    std::vector<Frontage> frontages;
    for (const Dir side : kDirs) {
        int before = kNothing;
        for (const Point tile : edgeOf(room.grown(-1), side).moved(step(side))) {
            const int beyond = floors[tile + side];
            if (std::exchange(before, beyond) != beyond && beyond != kNothing)
                frontages.push_back({Rect::at(tile), side, beyond});
            if (beyond != kNothing) frontages.back().wall = frontages.back().wall.united(Rect::at(tile));
        }
    }
    return frontages;
}

/// Two tiles wide if the frontage is, and lined up with a cell if that is a hallway's.
Doorway doorwayThrough(const Frontage& frontage, Random& random) {
    const Point along = runsNorthSouth(frontage.facing) ? Point{1, 0} : Point{0, 1};
    std::vector<Rect> places;
    for (const Point tile : frontage.wall)
        if (frontage.wall.contains(tile + along) &&
            (frontage.beyond != Doorway::kToHallway || cellOf(tile) == cellOf(tile + along)))
            places.push_back(Rect::spanning(tile, tile + along));
    return {{.tiles = places.empty() ? frontage.wall : random.pick(places), .facing = frontage.facing},
            frontage.beyond};
}

}  // namespace

std::vector<std::vector<Doorway>> openDoorways(const Cuts& cuts, Chance secondDoors, StreamKey key) {
    const Grid<int> floors = floorsOf(cuts);
    const auto count = static_cast<int>(cuts.rooms.size());
    Random random(key);
    std::vector<std::vector<Frontage>> frontages;
    for (const Rect room : cuts.rooms) random.shuffle(frontages.emplace_back(frontagesOf(room, floors)));

    std::vector<std::vector<Doorway>> doorways(count);
    const auto open = [&](int room, const Frontage& frontage) {
        const Doorway doorway = doorways[room].emplace_back(doorwayThrough(frontage, random));
        if (doorway.beyond != Doorway::kToHallway) doorways[doorway.beyond].push_back({doorway.door.reversed(), room});
    };
    std::vector<int> joined;
    for (int room = 0; room < count; ++room) {
        const auto frontage = std::ranges::find(frontages[room], Doorway::kToHallway, &Frontage::beyond);
        if (frontage != frontages[room].end()) open(joined.emplace_back(room), *frontage);
    }
    for (const int narrowest : {2, 1}) {
        for (size_t i = 0; i < joined.size(); ++i) {
            for (const Frontage& frontage : frontages[joined[i]]) {
                if (frontage.beyond == Doorway::kToHallway || !doorways[frontage.beyond].empty() ||
                    frontage.wall.size().area() < narrowest)
                    continue;
                open(joined[i], frontage);
                joined.push_back(frontage.beyond);
            }
        }
    }
    for (int room = 0; room < count; ++room) {
        const auto isUnopened = [&](const Frontage& frontage) {
            return frontage.wall.size().area() > 1 && std::ranges::none_of(doorways[room], [&](const Doorway& doorway) {
                       return frontage.wall.contains(doorway.door.tiles);
                   });
        };
        const auto frontage = std::ranges::find_if(frontages[room], isUnopened);
        if (frontage != frontages[room].end() && (key / "second" / room).chance(secondDoors)) open(room, *frontage);
    }
    return doorways;
}

}  // namespace oddfloor
