#include "core/generate/methods/building/circulation.h"

#include <climits>
#include <fmt/format.h>

#include "core/generate/layout/shafts.h"

namespace oddfloor {
namespace {

constexpr int kShallowestBay = 3;

/// In a row that is too shallow for their flights and a tile of landing, stairs stand along it.
bool standsAlong(const Row& row, ConnectorKind kind, const LevelRules& rules) {
    return kind == ConnectorKind::Stairs && row.depth() < snugFloorFor(kind, rules).height - 1;
}

class Reserver {
public:
    Reserver(Frame& frame, const Demand& demand, const LevelRules& rules)
        : frame_(frame), demand_(demand), rules_(rules) {
        const std::vector<Point> cells = frame.corridors.pointsWhere([](uint8_t isLaid) { return isLaid != 0; });
        fromOneEnd_ = stepsFromCell(farthestOn(stepsFromCell(cells.front())));
        fromOtherEnd_ = stepsFromCell(farthestOn(fromOneEnd_));
    }

    bool reserve(const Shaft& shaft) {
        const bool spreads = shaft.kind == ConnectorKind::Stairs && rules_.storeys.stairwells > 1;
        const auto cost = [&](const Row& bay) {
            const Point cell = cellOf(bay.front().middle());
            const int offCentre = std::max(fromOneEnd_.valueOr(cell), fromOtherEnd_.valueOr(cell));
            int apart = fromStairs_.empty() ? offCentre : INT_MAX;
            for (const Grid<int>& steps : fromStairs_) apart = std::min(apart, steps.valueOr(cell));
            // Deep rooms need the deep rows, and windows the outer walls.
            const bool isTooDeep = bay.isOutside && bay.depth() > frame_.depth;
            return (spreads ? -apart : offCentre) + (isTooDeep ? kLargestLevelSide : 0) + (bay.isOutside ? 2 : 0);
        };
        const std::vector<Row> bays = baysFor(shaft.kind);
        if (bays.empty()) return false;
        const Row bay = frame_.shafts.emplace_back(std::ranges::min(bays, {}, cost));
        cutOut(frame_.rows, bay.tiles);
        if (spreads)
            fromStairs_.push_back(stepsFromCell(cellOf(doorOfShaft(bay, shaft.kind, frame_, rules_).tiles.origin())));
        return true;
    }

    /// Through a row that has nothing south of it, near the middle.
    bool reservePassage() {
        const Rect bounds = frame_.outline.tiles.bounds();
        std::vector<Row> passages;
        for (const Row& row : frame_.rows) {
            for (int offset = row.tiles.x & 1; offset + kTilesPerCell <= row.length(); offset += kTilesPerCell) {
                const Row passage = row.part(offset, kTilesPerCell);
                const Rect south{passage.tiles.x, 0, kTilesPerCell, passage.tiles.y};
                if (row.facing == Dir::North && opensToCorridor(passage) &&
                    allOf(south, [&](Point tile) { return !frame_.isBuilt(tile); }))
                    passages.push_back(passage);
            }
        }
        // A corridor that reaches the south edge needs none.
        for (const Point cell : edgeOf(frame_.corridors.bounds(), Dir::South))
            if (frame_.corridors[cell]) passages.push_back({tilesOf(cell), Dir::North});
        if (passages.empty()) return false;
        frame_.passage =
            std::ranges::min(passages, {}, [&](const Row& passage) {
                return std::pair{passage.depth() > frame_.depth, std::abs(passage.tiles.x - bounds.middle().x)};
            }).tiles;
        return true;
    }

private:
    Grid<int> stepsFromCell(Point cell) const {
        std::vector<Point> reached{cell};
        return stepsFrom(reached, frame_.corridors.bounds(), INT_MAX,
                         [&](Point next) { return frame_.corridors[next] != 0; });
    }

    static Point farthestOn(const Grid<int>& steps) {
        return steps.pointAt(static_cast<int>(std::ranges::max_element(steps.values()) - steps.values().begin()));
    }

    bool opensToCorridor(const Row& row) const {
        return allOf(row.front(), [&](Point tile) { return frame_.isCorridor(tile); });
    }

    /// At the ends of each row and in its middle, but not where rooms ask to be.
    std::vector<Row> baysFor(ConnectorKind kind) const {
        const Size floor = snugFloorFor(kind, rules_);
        std::vector<Row> bays;
        for (const Row& row : frame_.rows) {
            const int length = standsAlong(row, kind, rules_) ? floor.height : floor.width;
            const auto keptAt = [&](Dir side) { return frame_.hasCorner(row, side) ? demand_.cornerLength : 0; };
            const Range offsets{keptAt(opposite(row.along())), row.length() - length - keptAt(row.along())};
            if (row.isCap || row.depth() < kShallowestBay || offsets.most < offsets.least) continue;
            for (const int offset : {offsets.least, offsets.most, (offsets.least + offsets.most) / 2})
                if (const Row bay = row.part(offset, length); !doorOfShaft(bay, kind, frame_, rules_).tiles.empty())
                    bays.push_back(bay);
        }
        return bays;
    }

    Frame& frame_;
    const Demand& demand_;
    const LevelRules& rules_;
    /// Steps along the corridors: from the two cells that lie farthest apart, and from each stairwell.
    Grid<int> fromOneEnd_;
    Grid<int> fromOtherEnd_;
    std::vector<Grid<int>> fromStairs_;
};

}  // namespace

Result<void> reserveCirculation(Frame& frame, const Demand& demand, const PreparedRules& prepared) {
    const LevelRules& rules = *prepared.rules;
    Reserver reserver(frame, demand, rules);
    for (const Shaft& shaft : prepared.shafts)
        if (!reserver.reserve(shaft))
            return failure("no_room_for_shaft", {levelPath(rules.name) / "storeys"},
                           fmt::format("No row of the building has space left for {}.", shaft.id),
                           "Ask for fewer stairwells and lifts, or make the outline larger.");
    if (rules.entrance == Entrance::Room || reserver.reservePassage()) return {};
    return failure("entrance_doors", {below(levelPath(rules.name), "entrance.type")},
                   "No corridor runs behind the south wall of the building, for the entrance to lead to.",
                   "Give the outline a wing that runs from west to east.");
}

Door doorOfShaft(const Row& bay, ConnectorKind kind, const Frame& frame, const LevelRules& rules) {
    constexpr int kWidth = 2;
    const int end = frame.isCorridor(bay.front().origin()) ? 0 : bay.length() - kWidth;
    return doorIn(bay, standsAlong(bay, kind, rules) ? end : (bay.length() - kWidth) / 2, kWidth, frame);
}

Door doorIn(const Row& row, int offset, int width, const Frame& frame) {
    for (; width > 0; --width) {
        for (int tried = 0; tried < 2 * row.length(); ++tried) {
            const Rect tiles = row.part(offset + (tried % 2 == 0 ? tried / 2 : -1 - tried / 2), width).front();
            if (row.front().contains(tiles) && allOf(tiles, [&](Point tile) { return frame.isCorridor(tile); }))
                return {.tiles = tiles, .facing = row.facing, .thin = true};
        }
    }
    return {};
}

}  // namespace oddfloor
