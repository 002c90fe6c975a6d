#include "core/generate/methods/building/frame.h"

#include <climits>

namespace oddfloor {
namespace {

class CorridorLayer {
public:
    CorridorLayer(Frame& frame, const Demand& demand)
        : frame_(frame), demand_(demand), open_(frame.corridors.bounds()) {
        for (const Point cell : open_.bounds())
            open_[cell] = allOf(tilesOf(cell), [&](Point tile) { return frame.isBuilt(tile); });
        for (const Row& cap : frame.outline.caps) open_.fill(cellsAround(cap.tiles), 0);
    }

    void lay() {
        std::vector<std::pair<Rect, Dir>> spines;
        for (const Wing& wing : frame_.outline.wings) {
            const std::vector<int> offsets = corridorsOf(frame_.outline, wing, demand_);
            for (const int offset : offsets) {
                const Rect spine = cellsWithin(wing.strip(offset, demand_.width).clipped(wing.tiles));
                fill(spines.emplace_back(spine, wing.asRow().along()).first);
            }
            closeEnds(wing, wing.strip(offsets.front(), offsets.back() - offsets.front() + demand_.width));
        }
        for (const auto& [spine, along] : spines)
            for (const Dir side : {along, opposite(along)}) extend(edgeOf(spine, side), side);
        while (joinTwoParts()) {
        }
    }

private:
    static Rect cellsWithin(Rect tiles) {
        const Point first = cellOf(tiles.origin() + Point{1, 1});
        const Point end = cellOf({tiles.endX(), tiles.endY()});
        return {first.x, first.y, end.x - first.x, end.y - first.y};
    }

    void fill(Rect cells) {
        for (const Point cell : cells.clipped(open_.bounds())) frame_.corridors[cell] |= open_[cell];
    }

    /// Where a wing ends, its corridors meet. If it ends off the cells, its outer wall is set back to them.
    void closeEnds(const Wing& wing, Rect middle) {
        const Rect cells = cellsWithin(middle);
        for (const Dir side : {wing.asRow().along(), opposite(wing.asRow().along())}) {
            const Point beyond = edgeOf(middle, side).middle() + side;
            if (std::ranges::any_of(frame_.outline.wings,
                                    [&](const Wing& other) { return other.tiles.contains(beyond); }))
                continue;
            if (!tilesOf(cells).contains(edgeOf(middle, side))) frame_.outline.tiles.fill(edgeOf(middle, side), 0);
            const Rect last = edgeOf(cells, side);
            fill(last.united(last.moved(step(side) * (1 - demand_.width / kTilesPerCell))).clipped(cells));
        }
    }

    /// Straight on, if that meets another corridor.
    void extend(Rect end, Dir side) {
        const auto isVacant = [&](Point cell) { return open_.valueOr(cell) && !frame_.corridors[cell]; };
        Rect next = end.moved(step(side));
        while (!next.empty() && allOf(next, isVacant)) next = next.moved(step(side));
        if (!allOf(next, [&](Point cell) { return !frame_.corridors.valueOr(cell); }))
            fill(end.united(next.moved(step(opposite(side)))));
    }

    /// By the shortest way, with few turns. Returns whether any were apart.
    bool joinTwoParts() {
        Mask& corridors = frame_.corridors;
        const auto parts = regionsOf(corridors.bounds(), [&](Point cell) { return corridors[cell] != 0; });
        if (parts.size() < 2) return false;
        std::vector<Point> reached = parts.front();
        const Grid<int> steps =
            stepsFrom(reached, corridors.bounds(), INT_MAX, [&](Point cell) { return open_[cell] != 0; });
        const auto other =
            std::ranges::find_if(reached, [&](Point cell) { return steps[cell] > 0 && corridors[cell]; });
        if (other == reached.end()) return false;

        const int width = demand_.width / kTilesPerCell;
        Dir way = Dir::North;
        for (Point cell = *other; steps[cell] > 0; cell = cell + way) {
            while (steps.valueOr(cell + way, kUnreachedPoint) != steps[cell] - 1) way = turnedRight(way);
            fill(Rect::at(cell, {width, width}));
        }
        return true;
    }

    Frame& frame_;
    const Demand& demand_;
    /// The cells that a corridor may take.
    Mask open_;
};

class RowFinder {
public:
    explicit RowFinder(Frame& frame) : frame_(frame), loose_(frame.outline.tiles) {
        for (const Wing& wing : frame.outline.wings) loose_.fill(wing.tiles, 0);
        for (const Row& cap : frame.outline.caps) loose_.fill(cap.tiles, 0);
    }

    void findIn(const Wing& wing, const Demand& demand) {
        const std::vector<int> offsets = corridorsOf(frame_.outline, wing, demand);
        const Dir low = wing.asRow().facing;
        const int shallowest = std::max({demand.insideDepth, demand.depth - 1, 3});
        divide({wing.strip(0, offsets.front()), opposite(low)});
        for (size_t i = 0; i + 1 < offsets.size(); ++i) {
            const int first = offsets[i] + demand.width;
            const int core = offsets[i + 1] - first;
            const int half = core >= 2 * shallowest ? core / 2 : core;
            divide({wing.strip(first, half), low});
            divide({wing.strip(first + half, core - half), opposite(low)});
        }
        const int last = offsets.back() + demand.width;
        divide({wing.strip(last, wing.asRow().depth() - last), low});
    }

private:
    /// Into the rows that are left between the corridors that cross it. Each goes back as far as the outline does, and
    /// ends where that, or what lies behind it, changes.
    void divide(const Row& strip) {
        const Dir back = opposite(strip.facing);
        bool goesOn = false;
        for (int offset = 0; offset < strip.length() && !strip.tiles.empty(); ++offset) {
            Row column = strip.part(offset, 1);
            const Point front = column.front().origin();
            const auto isFree = [&](Point tile) { return frame_.isBuilt(tile) && !frame_.isCorridor(tile); };
            if (!allOf(column.tiles, isFree) || isFree(front)) {
                goesOn = false;
                continue;
            }
            Point behind = edgeOf(column.tiles, back).origin() + back;
            for (; loose_.valueOr(behind) && isFree(behind); behind = behind + back) {
                column.tiles = column.tiles.united(Rect::at(behind));
                loose_[behind] = 0;
            }
            column.isOutside = !frame_.isBuilt(behind);
            if (Row* last = goesOn ? &frame_.rows.back() : nullptr;
                last && last->depth() == column.depth() && last->isOutside == column.isOutside)
                last->tiles = last->tiles.united(column.tiles);
            else
                frame_.rows.push_back(column);
            goesOn = true;
        }
    }

    Frame& frame_;
    /// The tiles of the outline that no wing, cap or row has.
    Mask loose_;
};

}  // namespace

Frame frameOf(Outline outline, const Demand& demand) {
    const int depth = demand.depth + (outline.isSnug ? 0 : demand.depth & 1);
    Frame frame{std::move(outline), depth};
    frame.corridors = Mask(cellsAround(frame.outline.tiles.bounds()));
    CorridorLayer(frame, demand).lay();

    RowFinder finder(frame);
    for (const Wing& wing : frame.outline.wings) finder.findIn(wing, demand);
    frame.rows.insert(frame.rows.end(), frame.outline.caps.begin(), frame.outline.caps.end());
    return frame;
}

}  // namespace oddfloor
