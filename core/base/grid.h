#pragma once

#include <vector>

#include "core/base/geometry.h"

namespace oddfloor {

/// A value for each point of a rectangle, whose origin may be anywhere.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Rect bounds, T value = {})
        : bounds_(bounds), values_(bounds.empty() ? 0 : bounds.size().area(), value) {}
    explicit Grid(Size size, T value = {}) : Grid(Rect::at({}, size), value) {}

    const Rect& bounds() const { return bounds_; }
    Size size() const { return bounds_.size(); }
    bool contains(Point point) const { return bounds_.contains(point); }
    int indexOf(Point point) const { return (point.y - bounds_.y) * bounds_.width + point.x - bounds_.x; }
    Point pointAt(int index) const { return {bounds_.x + index % bounds_.width, bounds_.y + index / bounds_.width}; }

    T& operator[](Point point) { return values_[indexOf(point)]; }
    const T& operator[](Point point) const { return values_[indexOf(point)]; }
    T valueOr(Point point, T beyond = {}) const { return contains(point) ? (*this)[point] : beyond; }
    const std::vector<T>& values() const { return values_; }

    void fill(Rect area, T value) {
        area = area.clipped(bounds_);
        for (int y = area.y; y < area.endY() && area.width > 0; ++y)
            std::fill_n(&(*this)[{area.x, y}], area.width, value);
    }

    /// The same values under other bounds; what is new takes `blank`.
    Grid reframed(Rect bounds, T blank = {}) const {
        Grid result(bounds, blank);
        for (const Point point : bounds.clipped(bounds_)) result[point] = (*this)[point];
        return result;
    }

    void moveTo(Point origin) { bounds_ = Rect::at(origin, size()); }

    /// The smallest rectangle around everything that is not `blank`.
    Rect extent(T blank = {}) const {
        const auto isBlank = [&](Rect points) {
            return allOf(points, [&](Point point) { return (*this)[point] == blank; });
        };
        Rect found = bounds_;
        for (const Dir side : kDirs)
            while (!found.empty() && isBlank(edgeOf(found, side)))
                found = found.clipped(found.moved(step(opposite(side))));
        return found.empty() ? Rect{} : found;
    }

    /// From the south-west, row by row.
    template <class Holds>
    std::vector<Point> pointsWhere(Holds holds) const {
        std::vector<Point> points(std::ranges::count_if(values_, holds) + 1);
        Point* end = points.data();
        const T* value = values_.data();
        for (int y = bounds_.y; y < bounds_.endY(); ++y) {
            for (int x = bounds_.x; x < bounds_.endX(); ++x) {
                // Without a branch, which could not be predicted.
                *end = {x, y};
                end += holds(*value++) ? 1 : 0;
            }
        }
        points.pop_back();
        return points;
    }

    bool operator==(const Grid&) const = default;

private:
    Rect bounds_;
    std::vector<T> values_;
};

/// A grid of yes and no, which unlike Grid<bool> hands out real references.
using Mask = Grid<uint8_t>;

/// The one flood over a grid. It goes on, breadth first, from the points in `found`, and adds to them each point that
/// `enters(point, from)`. That must be true only once for a point.
template <class Enters>
void floodFrom(std::vector<Point>& found, Enters enters) {
    for (size_t next = 0; next < found.size(); ++next) {
        const Point from = found[next];
        forEachDir([&](Dir dir) {
            if (enters(from + dir, from)) found.push_back(from + dir);
        });
    }
}

/// Marks and returns the unmarked points joined to `from` edge to edge through points that `passes`.
template <class Passes>
std::vector<Point> flood(Mask& marked, Point from, Passes passes) {
    const auto enters = [&](Point point, Point /*from*/) {
        return marked.contains(point) && !marked[point] && passes(point) && (marked[point] = 1) != 0;
    };
    if (!enters(from, from)) return {};

    std::vector<Point> found{from};
    floodFrom(found, enters);
    return found;
}

inline constexpr int kUnreachedPoint = -1;

/// For each point of `bounds`, the steps to it from the nearest of `found` through points that `passes`, if those are
/// at most `farthest`. It adds the points that it reaches to `found`, nearest first.
template <class Passes>
Grid<int> stepsFrom(std::vector<Point>& found, Rect bounds, int farthest, Passes passes) {
    Grid<int> steps(bounds, kUnreachedPoint);
    for (const Point point : found) steps[point] = 0;
    if (farthest == 0) return steps;

    floodFrom(found, [&](Point point, Point from) {
        return steps[from] < farthest && steps.valueOr(point) == kUnreachedPoint && passes(point) &&
               (steps[point] = steps[from] + 1) > 0;
    });
    return steps;
}

/// The largest rectangle of points that `passes`, of those with no side under `shortest`. Empty if there is none.
template <class Passes>
Rect largestRectIn(Rect bounds, int shortest, Passes passes) {
    Rect best;
    // How many such points lie in a row to the west of each, with itself.
    Grid<int> runs(bounds);
    for (const Point point : bounds) {
        runs[point] = passes(point) ? runs.valueOr(point + Dir::West) + 1 : 0;
        for (int width = runs[point], height = 1; width >= shortest;
             width = std::min(width, runs.valueOr({point.x, point.y - height++})))
            if (height >= shortest && width * height > best.size().area())
                best = {point.x + 1 - width, point.y + 1 - height, width, height};
    }
    return best;
}

/// The edge-joined groups of points that `passes`, largest first.
template <class Passes>
std::vector<std::vector<Point>> regionsOf(Rect bounds, Passes passes) {
    Mask marked(bounds);
    std::vector<std::vector<Point>> regions;
    for (const Point point : bounds)
        if (auto region = flood(marked, point, passes); !region.empty()) regions.push_back(std::move(region));
    std::ranges::stable_sort(regions, std::greater{}, [](const auto& region) { return region.size(); });
    return regions;
}

}  // namespace oddfloor
