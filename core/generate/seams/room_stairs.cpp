#include "core/generate/seams/room_stairs.h"

#include "core/level/seams.h"

namespace oddfloor {
namespace {

constexpr int kLongSide = 8;
constexpr int kShortSide = 5;

Seam stairsAt(Point leg, Dir in, Dir along) {
    Seam seam{.kind = SeamKind::U, .path = {leg}};
    for (const Dir dir : {in, along, along, along, opposite(in)})
        seam.path.push_back(seam.path.back() + step(dir) * kTilesPerCell);
    return seam;
}

class Floor {
public:
    Floor(const Level& level, const Room& room, std::span<const Marker> enemyPoints, const Mask& allowed)
        : room_(room), allowed_(allowed), free_(room.tiles.bounds()) {
        for (const Point tile : free_.bounds()) free_[tile] = room.tiles[tile] == Structure::Floor;
        bare_ = free_;
        for (const Object& object : level.objects) {
            if (!free_.contains(object.at.tile)) continue;
            bare_.fill(level.tilesOf(object), 0);
            if (level.kindOf(object).solid) free_.fill(level.tilesOf(object), 0);
        }
        for (const auto markers : {std::span(level.markers), enemyPoints})
            for (const Marker& marker : markers) bare_.fill(Rect::at(marker.at.tile), 0);
    }

    bool isBare(Rect box) const {
        return allOf(box, [&](Point tile) { return bare_[tile] && allowed_.valueOr(cellOf(tile)); });
    }

    bool canSpare(const Seam& stairs) const {
        const Rect box = boundsOf(stairs);
        const Dir out = opposite(headingAt(stairs, 0));
        const Rect apron = edgeOf(box, out).moved(step(out));
        for (const Point tile : apron)
            if (!free_.valueOr(tile)) return false;
        for (const Point tile : box.grown(1))
            if (const Structure beside = room_.tiles.valueOr(tile);
                beside == Structure::Door || beside == Structure::Window)
                return false;
        Mask rest = free_;
        for (const Point block : stairs.path) rest.fill(blockAt(block), 0);
        return reach(rest, apron.origin()) + stairs.path.size() * kTilesPerCell * kTilesPerCell ==
               reach(free_, apron.origin());
    }

private:
    static size_t reach(const Mask& floor, Point from) {
        Mask seen(floor.bounds());
        return flood(seen, from, [&](Point tile) { return floor[tile] != 0; }).size();
    }

    const Room& room_;
    const Mask& allowed_;
    Mask free_;
    Mask bare_;
};

std::vector<Point> findPath(const Floor& floor, const Room& room, Random& random) {
    std::vector<std::pair<Rect, Dir>> sites;
    const Rect inner = room.tiles.bounds().grown(-1);
    for (const Dir in : {Dir::North, Dir::East}) {
        const Size size = in == Dir::North ? Size{kLongSide, kShortSide - 1} : Size{kShortSide - 1, kLongSide};
        for (const Point corner : Rect{inner.x, inner.y, inner.width - size.width + 1, inner.height - size.height + 1})
            if (const Rect box = Rect::at(corner, size); floor.isBare(box))
                sites.insert(sites.end(), {{box, in}, {box, opposite(in)}});
    }
    random.shuffle(sites);
    for (const auto& [box, in] : sites) {
        const Dir along = random.pick(std::array{turnedLeft(in), turnedRight(in)});
        const Point corner = edgeOf(edgeOf(box, opposite(in)), opposite(along)).origin();
        if (Seam stairs = stairsAt(Rect::spanning(corner, corner + in + along).origin(), in, along);
            floor.canSpare(stairs))
            return std::move(stairs.path);
    }
    return {};
}

}  // namespace

std::vector<std::vector<Point>> findStairsInRooms(const Level& level, std::span<const Marker> enemyPoints,
                                                  const Mask& allowed, StreamKey key) {
    constexpr size_t kEnough = 4;
    std::vector<const Room*> rooms;
    for (const Room& room : level.rooms) {
        const Rect inner = room.tiles.bounds().grown(-1);
        const auto isInIt = [&](const Seam& seam) { return inner.contains(seam.path.front()); };
        if (std::max(inner.width, inner.height) >= kLongSide && std::min(inner.width, inner.height) >= kShortSide &&
            std::ranges::none_of(level.seams, isInIt))
            rooms.push_back(&room);
    }
    std::ranges::sort(rooms, {}, [&](const Room* room) { return std::pair{(key / room->id).value(), room->id}; });
    std::vector<std::vector<Point>> paths;
    for (const Room* room : rooms) {
        Random random(key / room->id);
        if (auto path = findPath(Floor(level, *room, enemyPoints, allowed), *room, random); !path.empty())
            paths.push_back(std::move(path));
        if (paths.size() == kEnough) break;
    }
    return paths;
}

}  // namespace oddfloor
