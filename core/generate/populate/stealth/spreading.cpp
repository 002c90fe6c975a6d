#include "core/generate/populate/stealth/spreading.h"

#include <numeric>

#include "core/base/grid.h"

namespace oddfloor {

std::vector<size_t> spreadOut(std::span<const Location> places, int count, const LevelMap& map, StreamKey key) {
    if (count == 0) return {};
    std::vector<size_t> order(places.size());
    std::iota(order.begin(), order.end(), 0);
    Random(key).shuffle(order);

    int apart = 1;
    while (int64_t{apart} * apart * count * 2 < map.bounds().size().area() * std::ssize(map.level().storeys)) ++apart;
    std::vector<size_t> drawn;
    for (; std::ssize(drawn) < count; apart = apart * 2 / 3) {
        std::vector<Mask> near(map.level().storeys.size(), Mask(map.bounds()));
        const auto keepAway = [&](size_t index) {
            near[places[index].storey].fill(Rect::at(places[index].spot.tile).grown(apart), 1);
        };
        std::ranges::for_each(drawn, keepAway);
        for (const size_t index : order)
            if (std::ssize(drawn) < count && !near[places[index].storey][places[index].spot.tile])
                keepAway(drawn.emplace_back(index));
    }
    return drawn;
}

}  // namespace oddfloor
