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
        for (const Point point : area.clipped(bounds_)) (*this)[point] = value;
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
        Rect found;
        for (const Point point : bounds_)
            if ((*this)[point] != blank) found = found.united(Rect::at(point));
        return found;
    }

    bool operator==(const Grid&) const = default;

private:
    Rect bounds_;
    std::vector<T> values_;
};

/// A grid of yes and no, which unlike Grid<bool> hands out real references.
using Mask = Grid<uint8_t>;

/// Marks and returns the unmarked points joined to `from` edge to edge through points that `passes`.
template <class Passes>
std::vector<Point> flood(Mask& marked, Point from, Passes passes) {
    std::vector<Point> found;
    const auto visit = [&](Point point) {
        if (!marked.contains(point) || marked[point] || !passes(point)) return;
        marked[point] = 1;
        found.push_back(point);
    };
    visit(from);
    size_t next = 0;
    while (next < found.size()) {
        const Point point = found[next++];
        for (const Dir dir : kDirs) visit(point + dir);
    }
    return found;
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
