#include "core/generate/methods/hallways/cuts.h"

#include <deque>

namespace oddfloor {
namespace {

/// In tiles, with its walls.
constexpr int kSmallestRoom = 5;

int extentOf(Rect area, bool acrossX) {
    return acrossX ? area.width : area.height;
}

/// The columns, or else the rows, from `first` up to `end`.
Rect slice(Rect area, bool acrossX, int first, int end) {
    return acrossX ? Rect{area.x + first, area.y, end - first, area.height}
                   : Rect{area.x, area.y + first, area.width, end - first};
}

/// More often near the middle, so that the two parts are alike.
int drawCut(Range range, Random& random) {
    const int first = random.in(range);
    return (first + random.in(range)) / 2;
}

/// Of those that lie to one side of `taken`.
Rect largestPartOf(Rect room, Rect taken) {
    if (room.clipped(taken).empty()) return room;
    return std::ranges::max(
        {slice(room, true, 0, taken.x - room.x), slice(room, true, taken.endX() - room.x, room.width),
         slice(room, false, 0, taken.y - room.y), slice(room, false, taken.endY() - room.y, room.height)},
        {}, [](Rect part) { return std::min(part.width, part.height) < kSmallestRoom ? 0 : part.size().area(); });
}

void splitRooms(Rect whole, Range floor, Random& random, std::vector<Rect>& rooms) {
    for (std::vector<Rect> pending{whole}; !pending.empty();) {
        const Rect room = pending.back();
        pending.pop_back();
        const bool acrossX = room.width >= room.height;
        const int extent = extentOf(room, acrossX);
        if (extent - 2 <= floor.most) {
            rooms.push_back(room);
            continue;
        }
        const int wall = drawCut({floor.least + 1, extent - 2 - floor.least}, random);
        pending.push_back(slice(room, acrossX, wall, extent));
        pending.push_back(slice(room, acrossX, 0, wall + 1));
    }
}

}  // namespace

int cellsForARoom(const HallwayRules& rules) {
    return (rules.roomSize.least + 3) / kTilesPerCell;
}

Cuts cutOutline(Size outline, const HallwayRules& rules, Random& random) {
    struct Part {
        Rect cells;
        bool acrossX;
    };
    const int least = cellsForARoom(rules);
    const auto canBeCut = [&](Part part) { return extentOf(part.cells, part.acrossX) >= 2 * least + rules.width; };
    Part whole{Rect::at({}, outline), random.below(2) == 0};
    whole.acrossX = canBeCut(whole) == whole.acrossX;

    Cuts cuts{Zones(outline, kClosedZone), {}};
    int64_t left = std::max<int64_t>(rules.share.of(outline.area()), 1);
    // Breadth first, so that the hallways are spread evenly when their share runs out.
    for (std::deque<Part> parts{whole}; !parts.empty(); parts.pop_front()) {
        const auto [cells, acrossX] = parts.front();
        if (left <= 0 || !canBeCut(parts.front())) {
            splitRooms(tilesOf(cells), rules.roomSize, random, cuts.rooms);
            continue;
        }
        const int extent = extentOf(cells, acrossX);
        const int first = drawCut({least, extent - least - rules.width}, random);
        const Rect hallway = slice(cells, acrossX, first, first + rules.width);
        cuts.zones.fill(hallway, kPassageZone);
        left -= hallway.size().area();
        std::array sides{slice(cells, acrossX, 0, first), slice(cells, acrossX, first + rules.width, extent)};
        random.shuffle(sides);
        for (const Rect side : sides) parts.push_back({side, !acrossX});
    }
    return cuts;
}

void clearForHallway(Cuts& cuts, Rect cells) {
    const std::vector<Point> hallways = cuts.zones.pointsWhere([](int zone) { return zone != kClosedZone; });
    const Point from = cells.middle();
    const Point to = std::ranges::min(hallways, {}, [&](Point cell) { return manhattan(cell, from); });
    for (const Rect part : {cells, Rect::spanning(from, {to.x, from.y}), Rect::spanning({to.x, from.y}, to)}) {
        cuts.zones.fill(part, kPassageZone);
        for (Rect& room : cuts.rooms) room = largestPartOf(room, tilesOf(part));
    }
    std::erase_if(cuts.rooms, [](Rect room) { return std::min(room.width, room.height) < kSmallestRoom; });

    // What those rooms leave goes to the hallway, so that their neighbours keep a way in.
    Mask taken(cuts.zones.bounds());
    for (const Rect room : cuts.rooms) taken.fill(cellsAround(room), 1);
    for (const Point cell : flood(taken, to, [](Point) { return true; })) cuts.zones[cell] = kPassageZone;
}

}  // namespace oddfloor
