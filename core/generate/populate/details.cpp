#include "core/generate/populate/details.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include "core/level/mounts.h"

namespace oddfloor {
namespace {

using NamedKind = std::pair<const std::string, ObjectKind>;
using Kinds = std::vector<const NamedKind*>;

/// A surface that is lower is a seat, and one that is higher is out of sight.
constexpr Range kSurfaceHeights{50, 140};
/// A kind comes once in a room for each so many metres of wall, or part of them.
constexpr int kWallPerKind = 24;

bool goesWith(const ObjectKind& kind, std::string_view other) {
    return kind.goesWith.empty() || std::ranges::count(kind.goesWith, other) > 0;
}

class Detailer {
public:
    Detailer(Level& level, const TileMap& map, const FurnishingRules& rules, const Catalog& catalog)
        : level_(level),
          map_(map),
          rules_(rules),
          objects_(level.storeys[map.storeyNumber()].objects),
          furniture_(furnitureOn(map.storey(), level.catalog, map.bounds())),
          taken_(map.bounds()) {
        for (const NamedKind& kind : catalog.objects) {
            if (kind.second.mount == Mount::Wall) hung_.push_back(&kind);
            if (kind.second.mount == Mount::Surface) stood_.push_back(&kind);
        }
        for (const Object& object : objects_) {
            const ObjectKind& kind = level.kindOf(object);
            // Such as a false door.
            const bool coversWall =
                !kind.solid && !kind.overhead && kind.mount == Mount::Floor && kind.height() > kSurfaceHeights.most;
            take(level.tilesOf(object), coversWall ? Mount::Wall : kind.mount);
        }
    }

    void furnish(const Room& room, StreamKey key) {
        Random random(key);
        present_.clear();
        bareWalls_.clear();
        for (const Point tile : room.tiles.bounds()) {
            if (room.tiles[tile] != Structure::Floor || !isPlainFloor(tile)) continue;
            for (const Dir side : kDirs)
                if (isBareWall(tile, side)) bareWalls_.emplace_back(tile, side);
            if (furniture_[tile] < 0) continue;
            if (const std::string& kind = objects_[furniture_[tile]].kind; std::ranges::count(present_, kind) == 0)
                present_.push_back(kind);
            if (!taken_[tile].has(Mount::Surface) && random.chance(*rules_.surfaces)) standOn(room, tile, random);
        }
        if (!room.sky) hangOnWalls(room, random);
    }

private:
    bool isPlainFloor(Point tile) const {
        const TileMap::Tile& here = map_[tile];
        return here.surfaceCount == 1 && !here.inSeam() && !here.inShaft() && !here.inWell() &&
               here.role == ObjectRole::Furniture;
    }

    bool isBareWall(Point tile, Dir side) const {
        if (!map_.within(tile).walls.has(side)) return map_.within(tile + side).structure == Structure::Wall;
        return !map_.hasWindow(tile, side) && map_.isWalledOff(tile, side);
    }

    void take(Rect tiles, Mount mount) {
        for (const Point tile : tiles.clipped(taken_.bounds())) taken_[tile].add(mount);
    }

    void add(const Room& room, const NamedKind& kind, Point tile, Dir facing) {
        const Point local = tile - room.tiles.bounds().origin();
        level_.catalog.objects.try_emplace(kind.first, kind.second);
        objects_.push_back({fmt::format(FMT_COMPILE("{}/detail_{},{}/{}"), room.id, local.x, local.y, kind.first),
                            kind.first,
                            room.id,
                            {tile},
                            facing});
        take(kind.second.tilesAt(tile, facing), kind.second.mount);
    }

    /// The first kind, from one that is drawn, that rests flat there. It faces as the furniture does if it can.
    void standOn(const Room& room, Point tile, Random& random) {
        if (stood_.empty()) return;
        const Object& host = objects_[furniture_[tile]];
        auto [known, isNew] = places_.try_emplace({host.kind, host.facing, tile - host.at.tile});
        for (const NamedKind* kind : isNew && !level_.kindOf(host).bare ? stood_ : Kinds()) {
            for (int turn = 0; turn < 4 && goesWith(kind->second, host.kind); ++turn) {
                const Object thing{.at = {tile}, .facing = turnedRight(host.facing, turn)};
                const Footing footing = footingOf(thing, kind->second, host, level_.kindOf(host));
                if (!footing.isFlat || !kSurfaceHeights.contains(footing.height)) continue;
                known->second.emplace_back(kind, thing.facing);
                break;
            }
        }
        if (known->second.empty()) return;
        const auto& [kind, facing] = random.pick(known->second);
        add(room, *kind, tile, facing);
    }

    bool hang(const Room& room, const NamedKind& kind, Point tile, Dir side) {
        const Rect tiles = kind.second.tilesAt(tile, opposite(side));
        const auto isClear = [&](Point under) {
            return room.tiles.valueOr(under) == Structure::Floor && isPlainFloor(under) &&
                   !taken_[under].has(Mount::Wall) &&
                   (furniture_[under] < 0 || level_.kindOf(objects_[furniture_[under]]).height() <= kind.second.foot());
        };
        if (!allOf(tiles, isClear) || !allOf(edgeOf(tiles, side), [&](Point back) { return isBareWall(back, side); }))
            return false;
        add(room, kind, tile, opposite(side));
        return true;
    }

    /// Kinds are dealt from a pack, in which those that tell what the room is for come first.
    void hangOnWalls(const Room& room, Random& random) {
        Kinds pack = hung_;
        std::erase_if(pack, [&](const NamedKind* kind) {
            const auto suits = [&](const std::string& other) { return goesWith(kind->second, other); };
            return kind->second.height() > room.height ||
                   !(kind->second.goesWith.empty() || std::ranges::any_of(present_, suits));
        });
        random.shuffle(pack);
        std::ranges::stable_partition(pack, [](const NamedKind* kind) { return !kind->second.goesWith.empty(); });
        random.shuffle(bareWalls_);

        int64_t left = rules_.walls->of(static_cast<int>(bareWalls_.size()));
        for (size_t dealt = 0; dealt < pack.size() * (1 + bareWalls_.size() / kWallPerKind) && left > 0; ++dealt) {
            const NamedKind& kind = *pack[dealt % pack.size()];
            if (std::ranges::any_of(bareWalls_,
                                    [&](const auto& wall) { return hang(room, kind, wall.first, wall.second); }))
                --left;
        }
    }

    Level& level_;
    const TileMap& map_;
    const FurnishingRules& rules_;
    std::vector<Object>& objects_;
    Grid<int> furniture_;
    Grid<EnumSet<Mount>> taken_;
    Kinds hung_;
    Kinds stood_;
    /// By the kind of furniture, its facing and the tile of it: what can stand there, and how it then faces.
    std::map<std::tuple<std::string, Dir, Point>, std::vector<std::pair<const NamedKind*, Dir>>> places_;
    /// Of the room in hand: its kinds of furniture, and the tiles and sides of its walls that have no opening.
    std::vector<std::string> present_;
    std::vector<std::pair<Point, Dir>> bareWalls_;
};

}  // namespace

void addDetails(Draft& draft, const LevelIndex& index, const LevelRules& rules, const Catalog& catalog) {
    if (rules.furnishing.walls == Chance{} && rules.furnishing.surfaces == Chance{}) return;
    for (const TileMap& map : index.map()) {
        Detailer detailer(draft.level, map, rules.furnishing, catalog);
        for (const Room& room : map.storey().rooms) {
            const Pin* pin = rules.findPin(room.id);
            if (room.role != RoomRole::Shaft)
                detailer.furnish(room,
                                 furnitureKey(pin ? pin->seed : draft.furnitureSeedOf(room.id), room.id) / "details");
        }
    }
}

}  // namespace oddfloor
