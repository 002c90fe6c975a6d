#include "core/generate/methods/matrix/matrix_space.h"

namespace oddfloor {

Rect MatrixSpace::originsFor(const CellPlacement& room) const {
    const Size box = room.boxCells();
    return {1, 1, closed_.size().width - box.width - 1, closed_.size().height - box.height - 1};
}

std::optional<Point> MatrixSpace::scatter(const CellPlacement& room, Rect origins, Random& random) const {
    constexpr int kTries = 1000;
    const std::vector<Point> cells = room.takenCells();
    for (int i = 0; i < kTries; ++i) {
        const Point origin{origins.x + random.below(origins.width), origins.y + random.below(origins.height)};
        if (isFree(cells, origin)) return origin;
    }
    return {};
}

std::optional<Point> MatrixSpace::pack(const CellPlacement& room, Rect origins) {
    const std::vector<Point> cells = room.takenCells();
    for (int& index = packedUpTo_[cells]; index < origins.size().area(); ++index) {
        const Point origin{origins.x + index % origins.width, origins.y + index / origins.width};
        if (isFree(cells, origin)) return origin;
    }
    return {};
}

Point MatrixSpace::nearestMiss(const CellPlacement& room) const {
    const std::vector<Point> cells = room.takenCells();
    std::pair<int64_t, Point> best{INT64_MAX, {}};
    // A corner of a large matrix is enough to show the trouble.
    for (const Point origin : originsFor(room).clipped({0, 0, 128, 128}))
        best = std::min(
            best, {std::ranges::count_if(cells, [&](Point cell) { return closed_[origin + cell] != 0; }), origin});
    return best.second;
}

void MatrixSpace::take(const CellPlacement& room) {
    for (const Point cell : room.takenCells()) closed_.fill(Rect::at(room.cell + cell).grown(gap_), 1);
}

bool MatrixSpace::isFree(const std::vector<Point>& cells, Point origin) const {
    return std::ranges::none_of(cells, [&](Point cell) { return closed_[origin + cell] != 0; });
}

}  // namespace oddfloor
