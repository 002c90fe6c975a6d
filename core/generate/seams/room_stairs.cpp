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

size_t areaReached(const Mask& floor, Point from) {
    Mask seen(floor.bounds());
    return flood(seen, from, [&](Point tile) { return floor[tile] != 0; }).size();
}

enum class Use : uint8_t { Bare, Covered, Solid };

Grid<Use> usesOf(const Level& level, std::span<const Marker> enemyPoints) {
    Grid<Use> uses(level.bounds());
    const auto note = [&](Rect tiles, Use use) {
        for (const Point tile : tiles.clipped(uses.bounds())) uses[tile] = std::max(uses[tile], use);
    };
    for (const Object& object : level.storeys[kSeamStorey].objects) {
        const ObjectKind& kind = level.kindOf(object);
        note(kind.tilesAt(object.at.tile, object.facing), kind.solid ? Use::Solid : Use::Covered);
    }
    for (const auto markers : {std::span(level.storeys[kSeamStorey].markers), enemyPoints})
        for (const Marker& marker : markers) note(Rect::at(marker.at.tile), Use::Covered);
    return uses;
}

}  // namespace

RoomStairs::RoomStairs(const Level& level, std::span<const Marker> enemyPoints) : level_(level) {
    const Grid<Use> uses = usesOf(level, enemyPoints);
    for (const Room& room : level.storeys[kSeamStorey].rooms) {
        const Rect inner = room.tiles.bounds().grown(-1);
        if (std::max(inner.width, inner.height) < kLongSide || std::min(inner.width, inner.height) < kShortSide)
            continue;

        Floor floor{&room, Mask(room.tiles.bounds()), {}};
        const auto isBare = [&](Point tile) { return room.tiles[tile] == Structure::Floor && uses[tile] == Use::Bare; };
        for (const Dir in : {Dir::North, Dir::East}) {
            const Size size = in == Dir::North ? Size{kLongSide, kShortSide - 1} : Size{kShortSide - 1, kLongSide};
            for (const Point corner :
                 Rect{inner.x, inner.y, inner.width - size.width + 1, inner.height - size.height + 1})
                if (const Rect box = Rect::at(corner, size); allOf(box, isBare))
                    floor.boxes.insert(floor.boxes.end(), {{box, in}, {box, opposite(in)}});
        }
        if (floor.boxes.empty()) continue;

        for (const Point tile : room.tiles.bounds())
            floor.free[tile] = room.tiles[tile] == Structure::Floor && uses[tile] != Use::Solid;
        floors_.push_back(std::move(floor));
    }
}

bool RoomStairs::Floor::canSpare(const Seam& stairs) const {
    const Rect box = boundsOf(stairs);
    const Dir out = opposite(headingAt(stairs, 0));
    const Rect apron = edgeOf(box, out).moved(step(out));
    const auto isNoOpening = [&](Point tile) {
        return room->tiles.valueOr(tile) != Structure::Door && room->tiles.valueOr(tile) != Structure::Window;
    };
    if (!allOf(apron, [&](Point tile) { return free.valueOr(tile) != 0; }) || !allOf(box.grown(1), isNoOpening))
        return false;

    Mask rest = free;
    for (const Point block : stairs.path) rest.fill(blockAt(block), 0);
    return areaReached(rest, apron.origin()) + stairs.path.size() * kTilesPerCell * kTilesPerCell ==
           areaReached(free, apron.origin());
}

std::vector<Point> RoomStairs::Floor::findPath(const Mask& allowed, Random& random) const {
    std::vector<std::pair<Rect, Dir>> sites;
    std::ranges::copy_if(boxes, std::back_inserter(sites), [&](const auto& site) {
        return allOf(cellsAround(site.first), [&](Point cell) { return allowed.valueOr(cell) != 0; });
    });
    random.shuffle(sites);

    for (const auto& [box, in] : sites) {
        const Dir along = random.pick(std::array{turnedLeft(in), turnedRight(in)});
        const Point corner = edgeOf(edgeOf(box, opposite(in)), opposite(along)).origin();
        if (Seam stairs = stairsAt(Rect::spanning(corner, corner + in + along).origin(), in, along); canSpare(stairs))
            return std::move(stairs.path);
    }
    return {};
}

std::vector<std::vector<Point>> RoomStairs::findPaths(const Mask& allowed, StreamKey key) const {
    constexpr size_t kEnough = 4;

    std::vector<std::tuple<uint64_t, std::string_view, const Floor*>> lots;
    for (const Floor& floor : floors_) {
        const auto isInIt = [&](const Seam& seam) { return floor.free.bounds().grown(-1).contains(seam.path.front()); };
        if (std::ranges::none_of(level_.storeys[kSeamStorey].seams, isInIt))
            lots.emplace_back((key / floor.room->id).value(), floor.room->id, &floor);
    }
    std::ranges::sort(lots);

    std::vector<std::vector<Point>> paths;
    for (const auto& [lot, id, floor] : lots) {
        Random random(key / id);
        if (auto path = floor->findPath(allowed, random); !path.empty()) paths.push_back(std::move(path));
        if (paths.size() == kEnough) break;
    }
    return paths;
}

}  // namespace oddfloor
