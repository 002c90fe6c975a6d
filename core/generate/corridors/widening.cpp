#include "core/generate/corridors/widening.h"

#include <climits>

#include "core/level/seams.h"
#include "core/nav/tile_map.h"

namespace oddfloor {
namespace {

class Widener {
public:
    /// `roofs` are the heights up to which the storeys below are built.
    Widener(Storey& storey, const TileMap& map, const Grid<int>& roofs)
        : corridors_(storey.corridors), indices_(cellsAround(map.bounds()).grown(1), kTaken) {
        const auto isVacant = [&](Point tile) {
            return map[tile].space == TileMap::kNoSpace && roofs.valueOr(tile) <= storey.elevation;
        };
        for (const Point cell : Rect::at({}, map.level().size))
            if (allOf(tilesOf(cell), isVacant)) indices_[cell] = kVacant;
        for (int index = 0; const Corridor& corridor : corridors_) {
            if (!map[tilesOf(corridor.cell).origin()].inSeam()) indices_[corridor.cell] = index;
            ++index;
        }
        for (const Seam& seam : storey.seams)
            for (const Point cell : cellsOf(seam)) indices_[cell] = kTaken;
    }

    /// Adds a cell beside each straight stretch that runs `along`, where it is too narrow.
    void widen(Dir along, int width) {
        std::vector<std::vector<Point>> stretches;
        for (const Corridor& corridor : corridors_) {
            if (!joins(corridor.cell, along) || joins(corridor.cell, opposite(along))) continue;
            std::vector<Point>& cells = stretches.emplace_back(1, corridor.cell);
            while (joins(cells.back(), along)) cells.push_back(cells.back() + along);
        }
        for (const std::vector<Point>& cells : stretches) widen(cells, along, width);
    }

    void dropInnerPillars() {
        for (Corridor& corridor : corridors_)
            for (const Dir side : kDirs)
                if (const Dir next = turnedRight(side); joins(corridor.cell, side) && joins(corridor.cell, next) &&
                                                        joins(corridor.cell + side, next) &&
                                                        joins(corridor.cell + next, side))
                    corridor.pillars.remove(cornerAfter(side));
    }

private:
    static constexpr int kVacant = -1;
    static constexpr int kTaken = -2;

    bool joins(Point cell, Dir side) const {
        return indices_[cell] >= 0 && indices_[cell + side] >= 0 && corridors_[indices_[cell]].open.has(side);
    }

    void join(Point cell, Dir side) {
        corridors_[indices_[cell]].open.add(side);
        corridors_[indices_[cell + side]].open.add(opposite(side));
    }

    bool isNarrow(Point cell, Dir across, int width) const {
        for (const Dir side : {across, opposite(across)})
            for (Point at = cell; joins(at, side) && width > 1; at = at + side) --width;
        return width > 1;
    }

    // All of it goes to the side that has more space, so that its walls stay straight.
    void widen(const std::vector<Point>& cells, Dir along, int width) {
        const auto spaceTo = [&](Dir side) {
            return std::ranges::count(cells, kVacant, [&](Point cell) { return indices_[cell + side]; });
        };
        const Dir wider = std::ranges::max({turnedRight(along), turnedLeft(along)}, {}, spaceTo);
        const auto isShort = [&](Point cell) { return isNarrow(cell, wider, width); };
        if (std::ranges::none_of(cells, isShort)) return;

        std::vector<std::pair<Point, Dir>> added;
        for (const Point cell : cells) {
            const bool isEnd = cell == cells.front() || cell == cells.back();
            if (indices_[cell + wider] == kVacant && (isEnd || isShort(cell))) added.emplace_back(cell, wider);
        }
        for (const auto& [cell, side] : added) {
            indices_[cell + side] = static_cast<int>(corridors_.size());
            corridors_.push_back({.cell = cell + side, .tag = corridors_[indices_[cell]].tag});
            join(cell, side);
            // Only the fourth side of a square is opened, which joins nothing that was apart.
            for (const Dir way : {along, opposite(along)})
                if (joins(cell, way) && joins(cell + way, side)) join(cell + side, way);
        }
    }

    std::vector<Corridor>& corridors_;
    /// Of the corridor in each cell.
    Grid<int> indices_;
};

}  // namespace

void widenCorridors(Level& level, int width) {
    if (width == 1) return;
    Grid<int> roofs(level.bounds(), INT_MIN);
    for (int number = 0; number < level.storeyCount(); ++number) {
        Storey& storey = level.storeys[number];
        const TileMap map(level, number);
        Widener widener(storey, map, roofs);
        for (const Point tile : roofs.bounds()) roofs[tile] = std::max(roofs[tile], storey.elevation + map.topAt(tile));
        // One round more than it takes, for the stretches that had space on neither side alone.
        for (int round = 0; round < width; ++round)
            for (const Dir along : {Dir::North, Dir::East}) widener.widen(along, width);
        widener.dropInnerPillars();
    }
}

}  // namespace oddfloor
