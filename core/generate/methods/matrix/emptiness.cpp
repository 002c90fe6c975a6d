#include "core/generate/methods/matrix/emptiness.h"

namespace oddfloor {

Emptiness::Emptiness(Size size, int rooms) : clearance_(size) {
    while (int64_t{reach_} * reach_ * std::max(rooms, 1) < size.area()) ++reach_;
    // The edge counts for half, or the rim of the matrix would stay bare.
    for (const Point cell : clearance_.bounds())
        clearance_[cell] =
            std::min(reach_, 2 * std::min({cell.x, cell.y, size.width - 1 - cell.x, size.height - 1 - cell.y}));
}

void Emptiness::fill(Rect cells) {
    const Rect near = cells.grown(reach_ - 1).clipped(clearance_.bounds());
    for (int y = near.y; y < near.endY(); ++y) {
        const int rowsAway = std::max(std::max(cells.y - y, y + 1 - cells.endY()), 0);
        int* clearance = &clearance_[{near.x, y}];
        for (int x = near.x; x < near.endX(); ++x, ++clearance)
            *clearance = std::min(*clearance, std::max(std::max(cells.x - x, x + 1 - cells.endX()), rowsAway));
    }
}

}  // namespace oddfloor
