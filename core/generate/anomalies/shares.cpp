#include "core/generate/anomalies/shares.h"

namespace oddfloor {
namespace {

constexpr int kNoiseRange = 1024;

/// From 0 to kNoiseRange, rising and falling over about `scale` cells.
class Noise {
public:
    Noise(Size size, int scale, StreamKey key)
        : scale_(scale), lattice_(Size{size.width / scale + 3, size.height / scale + 3}) {
        for (const Point point : lattice_.bounds()) lattice_[point] = Random(key / point).below(kNoiseRange);
        Random random(key);
        offset_ = {random.below(scale), random.below(scale)};
    }

    int at(Point cell) const {
        cell = cell + offset_;
        const Point corner{cell.x / scale_, cell.y / scale_};
        const Point within = cell - corner * scale_;
        const auto blend = [&](int a, int b, int along) { return a * (scale_ - along) + b * along; };
        const auto row = [&](Point west) { return blend(lattice_[west], lattice_[west + Dir::East], within.x); };
        return blend(row(corner), row(corner + Dir::North), within.y) / (scale_ * scale_);
    }

private:
    int scale_;
    Grid<int> lattice_;
    Point offset_;
};

int64_t cellsIn(const Grid<Anomaly>& map, Chance share) {
    return share.of(map.size().area());
}

/// Turns the cells of `from` that score lowest into `to`, until `count` are that.
template <class Score>
void repaint(Grid<Anomaly>& map, Anomaly from, Anomaly to, int64_t count, Score score) {
    std::vector<std::pair<int, Point>> cells;
    for (const Point cell : map.bounds())
        if (map[cell] == from) cells.emplace_back(score(cell), cell);
    const auto last =
        cells.begin() + std::clamp<int64_t>(count - std::ranges::count(map.values(), to), 0, std::ssize(cells));
    std::ranges::nth_element(cells, last);
    for (auto scored = cells.begin(); scored != last; ++scored) map[scored->second] = to;
}

}  // namespace

void paintNoise(Grid<Anomaly>& map, const AnomalyRules& rules, StreamKey key) {
    const Noise noise(map.size(), rules.scale, key);
    repaint(map, Anomaly::Plain, Anomaly::Space, cellsIn(map, rules.spaceShare),
            [&](Point cell) { return noise.at(cell); });
    repaint(map, Anomaly::Plain, Anomaly::Time, cellsIn(map, rules.timeShare),
            [&](Point cell) { return -noise.at(cell); });
}

void paintBands(Grid<Anomaly>& map, const AnomalyRules& rules, StreamKey key) {
    Random random(key);
    const Point across = random.pick(std::array<Point, 4>{{{0, 2}, {2, 0}, {1, 1}, {1, -1}}});
    const int period = 4 * rules.scale;
    const int phase = random.below(period) + period * kLargestLevelSide;
    const auto awayFrom = [&](int middle) {
        return [=](Point cell) {
            return std::abs((cell.x * across.x + cell.y * across.y + phase + middle) % period - period / 2);
        };
    };
    repaint(map, Anomaly::Plain, Anomaly::Space, cellsIn(map, rules.spaceShare), awayFrom(0));
    repaint(map, Anomaly::Plain, Anomaly::Time, cellsIn(map, rules.timeShare), awayFrom(period / 2));
}

void paintByDistance(Grid<Anomaly>& map, Point start, const AnomalyRules& rules, StreamKey key) {
    const Noise edge(map.size(), rules.scale, key / "edge");
    const Noise patches(map.size(), rules.scale, key / "patches");
    const Grid<Anomaly> before = map;
    const int64_t time = cellsIn(map, rules.timeShare);
    const int64_t space =
        std::max<int64_t>(cellsIn(map, rules.spaceShare), std::ranges::count(map.values(), Anomaly::Space));
    repaint(map, Anomaly::Plain, Anomaly::Space, space + time,
            [&](Point cell) { return edge.at(cell) * rules.scale - manhattan(cell, start) * kNoiseRange; });
    const int64_t added =
        std::ranges::count(before.values(), Anomaly::Plain) - std::ranges::count(map.values(), Anomaly::Plain);
    repaint(map, Anomaly::Space, Anomaly::Time, std::min(time, added),
            [&](Point cell) { return before[cell] == Anomaly::Space ? kNoiseRange : patches.at(cell); });
}

}  // namespace oddfloor
