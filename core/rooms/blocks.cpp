#include "core/rooms/blocks.h"

#include <algorithm>

#include "core/rooms/floor_plan.h"

namespace oddfloor {
namespace {

/// A block as it is turned: what it takes, and the sides that need a wall.
struct Stance {
    Size size;
    DirSet walls{};

    bool operator==(const Stance&) const = default;
};

Stance stanceOf(const Block& block, Transform turn) {
    Stance stance{transformed(block.floor.size(), turn)};
    for (const Dir side : kDirs)
        if (block.walls.has(side)) stance.walls.add(transformed(side, turn));
    return stance;
}

/// What each tile of a room still allows.
class Ground {
public:
    Ground(const Drawing& drawing, const Catalog& catalog) : use_(drawing.tiles.bounds().grown(1), Use::Taken) {
        const Grid<Structure>& tiles = drawing.tiles;
        for (const Point tile : tiles.bounds()) {
            if (isBarrier(tiles[tile])) use_[tile] = Use::Wall;
            if (tiles[tile] != Structure::Floor) continue;
            const bool atDoor =
                std::ranges::any_of(kDirs, [&](Dir dir) { return tiles.valueOr(tile + dir) == Structure::Door; });
            use_[tile] = atDoor ? Use::Aisle : Use::Free;
            floor_ = floor_.united(Rect::at(tile));
            ++area_;
        }
        for (const TemplateObject& object : drawing.objects)
            keepClear(tilesOf(object, tiles, catalog)
                          .grown(object.isEnemyPoint() || roleOf(object, catalog) != ObjectRole::Furniture ? 1 : 0));
        for (const TemplateObject& object : drawing.objects)
            if (isSolid(object, catalog)) use_.fill(tilesOf(object, tiles, catalog), Use::Taken);
    }

    int area() const { return area_; }

    void keepClear(Rect tiles) {
        for (const Point tile : tiles.clipped(use_.bounds()))
            if (use_[tile] == Use::Free) use_[tile] = Use::Aisle;
    }

    /// One that stands free goes in rows if it can, with what is left over shared between the walls.
    std::optional<Rect> findPlace(Stance stance, Random& random) {
        if (std::ranges::count(hopeless_, stance) > 0) return {};
        const bool standsFree = stance.walls.empty();
        const Rect within = standsFree ? floor_.grown(-1) : floor_;
        const Size spare{within.width - stance.size.width, within.height - stance.size.height};
        const Size pitch{stance.size.width + 1, stance.size.height + 1};
        std::optional<Rect> place;
        if (std::min(spare.width, spare.height) >= 0) {
            if (standsFree)
                place = search(stance,
                               within.origin() + Point{spare.width % pitch.width / 2, spare.height % pitch.height / 2},
                               {spare.width / pitch.width + 1, spare.height / pitch.height + 1}, pitch, random);
            if (!place) place = search(stance, within.origin(), {spare.width + 1, spare.height + 1}, {1, 1}, random);
        }
        if (!place) hopeless_.push_back(stance);
        return place;
    }

    void take(Rect tiles, DirSet walls) {
        if (walls.empty()) keepClear(tiles.grown(1));
        for (const Dir side : kDirs)
            if (walls.has(opposite(side))) keepClear(edgeOf(tiles, side).moved(step(side)));
        use_.fill(tiles, Use::Taken);
    }

private:
    enum class Use : uint8_t { Free, Aisle, Taken, Wall };

    bool isWalkable(Point tile) const { return use_[tile] <= Use::Aisle; }

    std::optional<Rect> search(Stance stance, Point first, Size count, Size pitch, Random& random) const {
        const int start = random.below(count.area());
        for (int i = 0; i < count.area(); ++i) {
            const int index = (start + i) % count.area();
            const Rect tiles = Rect::at(
                first + Point{index % count.width * pitch.width, index / count.width * pitch.height}, stance.size);
            if (fits(tiles, stance.walls)) return tiles;
        }
        return {};
    }

    bool fits(Rect tiles, DirSet walls) const {
        for (const Dir side : kDirs)
            if (walls.has(side))
                for (const Point tile : edgeOf(tiles, side))
                    if (use_[tile + side] != Use::Wall) return false;
        for (const Point tile : tiles)
            if (use_[tile] != Use::Free) return false;
        for (const Dir side : kDirs)
            if (walls.empty() || walls.has(opposite(side)))
                for (const Point tile : edgeOf(tiles, side))
                    if (!isWalkable(tile + side)) return false;
        return stretchesRound(tiles) <= 1;
    }

    /// How many separate stretches of floor lie round the tiles. If there is only one, filling them cuts nothing off.
    int stretchesRound(Rect tiles) const {
        const Rect ring = tiles.grown(1);
        Point tile = ring.origin();
        int stretches = 0;
        for (const Dir heading : kDirs)
            for (; ring.contains(tile + heading); tile = tile + heading)
                stretches += !isWalkable(tile) && isWalkable(tile + heading) ? 1 : 0;
        return stretches;
    }

    Grid<Use> use_;
    Rect floor_;
    int area_ = 0;
    /// Space only shrinks, so what found none need not look again.
    std::vector<Stance> hopeless_;
};

void addObjects(Drawing& drawing, const Block& block, Transform turn, Point at, int ordinal, const Catalog& catalog) {
    for (TemplateObject object : block.drawing.objects) {
        object.facing = facingOf(object, block.drawing.tiles, catalog);
        const Rect tiles = tilesOf(object, block.drawing.tiles, catalog);
        // A faulty block is reported elsewhere.
        if (!block.floor.contains(tiles) || !(object.isEnemyPoint() || catalog.objects.contains(object.kind))) continue;
        object.at = at + transformed(tiles.moved(block.floor.origin() * -1), block.floor.size(), turn).origin();
        object.facing = transformed(*object.facing, turn);
        if (!object.spot.empty()) object.spot += '/' + std::to_string(ordinal);
        drawing.objects.push_back(std::move(object));
    }
}

}  // namespace

void placeBlocks(Drawing& drawing, const Furnishing& furnishing, const Catalog& catalog, StreamKey key,
                 std::span<const Rect> aisles) {
    if (!furnishing.blocks) return;
    const std::vector<Block>& blocks = *furnishing.blocks;
    Ground ground(drawing, catalog);
    for (const Rect aisle : aisles) ground.keepClear(aisle);
    Random random(key);
    // One order for the whole room, so that its rows face the same way.
    auto turns = kTransforms;
    random.shuffle(turns);

    // Large ones would seldom find space once small ones stand about, so the first is drawn by its area too.
    std::vector<int> weights(blocks.size());
    std::ranges::transform(blocks, weights.begin(),
                           [](const Block& block) { return block.weight * std::min(block.floor.size().area(), 100); });
    std::vector<int> uses(blocks.size());
    int64_t left = furnishing.share.of(ground.area());
    for (int placed = 0; left > 0 && std::ranges::max(weights) > 0;) {
        const int drawn = random.weighted(weights);
        const Block& block = blocks[drawn];
        const size_t first = block.walls.empty() ? 0 : random.below(turns.size());
        std::optional<Rect> place;
        Transform turn{};
        for (size_t i = 0; i < turns.size() && !place; ++i)
            if (turn = turns.at((first + i) % turns.size()); block.turns.has(turn))
                place = ground.findPlace(stanceOf(block, turn), random);
        if (!place) {
            weights[drawn] = 0;
            continue;
        }
        ground.take(*place, stanceOf(block, turn).walls);
        addObjects(drawing, block, turn, place->origin(), ++placed, catalog);
        left -= place->size().area();
        if (++uses[drawn] == block.most) weights[drawn] = 0;
        for (size_t i = 0; i < blocks.size(); ++i) weights[i] = std::min(weights[i], blocks[i].weight);
    }
}

}  // namespace oddfloor
