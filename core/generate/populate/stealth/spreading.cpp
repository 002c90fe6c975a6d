#include "core/generate/populate/stealth/spreading.h"

#include <numeric>

#include "core/base/grid.h"

namespace oddfloor {

std::vector<size_t> spreadOut(std::span<const Point> tiles, int count, Rect bounds, StreamKey key) {
    if (count == 0) return {};
    std::vector<size_t> order(tiles.size());
    std::iota(order.begin(), order.end(), 0);
    Random(key).shuffle(order);

    int apart = 1;
    while (int64_t{apart} * apart * count * 2 < bounds.size().area()) ++apart;
    std::vector<size_t> drawn;
    for (; std::ssize(drawn) < count; apart = apart * 2 / 3) {
        Mask near(bounds);
        const auto keepAway = [&](size_t index) { near.fill(Rect::at(tiles[index]).grown(apart), 1); };
        std::ranges::for_each(drawn, keepAway);
        for (const size_t index : order)
            if (std::ssize(drawn) < count && !near[tiles[index]]) keepAway(drawn.emplace_back(index));
    }
    return drawn;
}

}  // namespace oddfloor
