#include "core/generate/anomalies/blobs.h"

#include <climits>

namespace oddfloor {
namespace {

constexpr int kCentresTried = 6;
constexpr int kLobes = 4;

/// The best of a few, so that blobs spread out yet stay unpredictable.
Point drawCentre(Size size, const std::vector<Point>& earlier, Random& random) {
    std::array<Point, kCentresTried> tried{};
    for (Point& cell : tried) cell = {random.below(size.width), random.below(size.height)};
    return std::ranges::max(tried, {}, [&](Point cell) {
        int clearance = INT_MAX;
        for (const Point other : earlier) clearance = std::min(clearance, manhattan(cell, other));
        return clearance;
    });
}

/// The nearest corridor, or without any the middle of the nearest room.
Point nearestGround(const Storey& storey, Point cell, Rect matrix) {
    const auto middleOf = [](const Room& room) { return cellOf(room.tiles.bounds().middle()); };
    if (storey.corridors.empty())
        return middleOf(*std::ranges::min_element(storey.rooms, {},
                                                  [&](const Room& room) { return manhattan(middleOf(room), cell); }));
    return std::ranges::min(storey.corridors, {},
                            [&](const Corridor& one) {
                                return std::pair{!matrix.contains(one.cell), manhattan(one.cell, cell)};
                            })
        .cell;
}

void paintDisc(Grid<Anomaly>& map, Point centre, int radius, Anomaly anomaly) {
    for (const Point cell : Rect::at(centre).grown(radius).clipped(map.bounds())) {
        const Point offset = cell - centre;
        const bool inside = offset.x * offset.x + offset.y * offset.y <= radius * (radius + 1);
        if (inside && map[cell] == Anomaly::Plain) map[cell] = anomaly;
    }
}

void paintBlob(Grid<Anomaly>& map, Point centre, int radius, Anomaly anomaly, Random& random) {
    const int reach = radius / 2;
    paintDisc(map, centre, radius - reach, anomaly);
    for (int i = 0; i < kLobes; ++i) {
        const Point offset{random.in({-reach, reach}), random.in({-reach, reach})};
        paintDisc(map, centre + offset, radius - reach, anomaly);
    }
}

}  // namespace

void paintBlobs(Grid<Anomaly>& map, const Storey& storey, const AnomalyRules& rules, StreamKey key) {
    std::vector<Point> centres;
    for (const auto& [anomaly, count] :
         {std::pair{Anomaly::Space, rules.spaceBlobs}, {Anomaly::Time, rules.timeBlobs}}) {
        const StreamKey own = key / nameOf(anomaly);
        for (int i = 0, blobs = Random(own / "count").in(count); i < blobs; ++i) {
            Random random(own / i);
            centres.push_back(drawCentre(map.size(), centres, random));
            const int radius = random.in(rules.blobRadius);
            paintBlob(map, nearestGround(storey, centres.back(), map.bounds()), radius, anomaly, random);
        }
    }
}

}  // namespace oddfloor
