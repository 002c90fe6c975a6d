#include "core/layout/matrix/emptiness.h"

namespace oddfloor {

Emptiness::Emptiness(Size size, int rooms) : clearance_(size) {
    while (int64_t{reach_} * reach_ * std::max(rooms, 1) < size.area()) ++reach_;
    // The edge counts for half, or the rim of the matrix would stay bare.
    for (const Point cell : clearance_.bounds())
        clearance_[cell] =
            std::min(reach_, 2 * std::min({cell.x, cell.y, size.width - 1 - cell.x, size.height - 1 - cell.y}));
}

void Emptiness::fill(Rect cells) {
    for (const Point cell : cells.grown(reach_).clipped(clearance_.bounds())) {
        const int away =
            std::max({0, cells.x - cell.x, cell.x + 1 - cells.endX(), cells.y - cell.y, cell.y + 1 - cells.endY()});
        clearance_[cell] = std::min(clearance_[cell], away);
    }
}

}  // namespace oddfloor
