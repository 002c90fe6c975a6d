#pragma once

#include <algorithm>
#include <compare>
#include <concepts>
#include <cstdlib>
#include <utility>

#include "core/base/names.h"

namespace oddfloor {

/// As `&&`, but with no branch to mispredict, for loops over every tile. Every condition is evaluated.
template <std::same_as<bool>... Conditions>
constexpr bool allHold(Conditions... conditions) {
    return (static_cast<int>(conditions) & ...) != 0;
}

/// A tile or a cell. x runs east and y north.
struct Point {
    int x = 0;
    int y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator*(int factor) const { return {x * factor, y * factor}; }
    constexpr auto operator<=>(const Point&) const = default;
};

inline int manhattan(Point a, Point b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

struct Size {
    int width = 0;
    int height = 0;

    constexpr int area() const { return width * height; }
    constexpr auto operator<=>(const Size&) const = default;
};

enum class Dir : uint8_t { North, East, South, West };
template <>
inline constexpr auto kNames<Dir> = nameList("N", "E", "S", "W");
inline constexpr auto kDirs = valuesOf<Dir>();
using DirSet = EnumSet<Dir>;
inline constexpr DirSet kAllDirs{Dir::North, Dir::East, Dir::South, Dir::West};

/// Unrolled, so that what `visit` works out from its side is worked out by the compiler.
template <class Visit>
constexpr void forEachDir(Visit visit) {
    [&]<size_t... Sides>(std::index_sequence<Sides...>) {
        (visit(std::integral_constant<Dir, Dir{Sides}>()), ...);
    }(std::make_index_sequence<kDirs.size()>());
}

constexpr Dir turnedRight(Dir dir, int times = 1) {
    return static_cast<Dir>((static_cast<int>(dir) + times) & 3);
}
constexpr Dir turnedLeft(Dir dir) {
    return turnedRight(dir, 3);
}
constexpr Dir opposite(Dir dir) {
    return turnedRight(dir, 2);
}
constexpr bool runsNorthSouth(Dir dir) {
    return dir == Dir::North || dir == Dir::South;
}
constexpr Point step(Dir dir) {
    constexpr std::array<Point, 4> kSteps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    return kSteps[static_cast<size_t>(dir)];
}
constexpr Point operator+(Point point, Dir dir) {
    return point + step(dir);
}
/// Degrees anticlockwise from east.
constexpr int yawOf(Dir dir) {
    return (450 - 90 * static_cast<int>(dir)) % 360;
}
/// The compass direction closest to `offset`.
inline Dir headingOf(Point offset) {
    if (std::abs(offset.x) > std::abs(offset.y)) return offset.x > 0 ? Dir::East : Dir::West;
    return offset.y >= 0 ? Dir::North : Dir::South;
}

enum class Corner : uint8_t { NorthEast, SouthEast, SouthWest, NorthWest };
template <>
inline constexpr auto kNames<Corner> = nameList("NE", "SE", "SW", "NW");
using CornerSet = EnumSet<Corner>;

/// The corner between `side` and the next side clockwise.
constexpr Corner cornerAfter(Dir side) {
    return static_cast<Corner>(side);
}
constexpr Point diagonalAfter(Dir side) {
    return step(side) + turnedRight(side);
}

/// Iterating visits each point, row by row from the south-west.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static constexpr Rect at(Point origin, Size size = {1, 1}) { return {origin.x, origin.y, size.width, size.height}; }
    static constexpr Rect spanning(Point a, Point b) { return at(a).united(at(b)); }

    constexpr Point origin() const { return {x, y}; }
    constexpr Size size() const { return {width, height}; }
    constexpr int endX() const { return x + width; }
    constexpr int endY() const { return y + height; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr Point middle() const { return {x + width / 2, y + height / 2}; }
    constexpr bool contains(Point p) const { return allHold(p.x >= x, p.y >= y, p.x < endX(), p.y < endY()); }
    constexpr bool contains(Rect other) const { return united(other) == *this; }
    constexpr Rect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr Rect united(Rect other) const {
        if (empty()) return other;
        if (other.empty()) return *this;
        const Point low{std::min(x, other.x), std::min(y, other.y)};
        return {low.x, low.y, std::max(endX(), other.endX()) - low.x, std::max(endY(), other.endY()) - low.y};
    }
    constexpr Rect clipped(Rect other) const {
        const Point low{std::max(x, other.x), std::max(y, other.y)};
        return {low.x, low.y, std::min(endX(), other.endX()) - low.x, std::min(endY(), other.endY()) - low.y};
    }
    constexpr bool operator==(const Rect&) const = default;

    struct Iterator {
        Point point;
        int firstX;
        int endX;

        constexpr Point operator*() const { return point; }
        constexpr Iterator& operator++() {
            if (++point.x == endX) point = {firstX, point.y + 1};
            return *this;
        }
        constexpr bool operator==(const Iterator& other) const { return point == other.point; }
    };
    constexpr Iterator begin() const { return {{x, y}, x, endX()}; }
    constexpr Iterator end() const { return {{x, empty() ? y : endY()}, x, endX()}; }
};

/// The smallest rectangle round the points.
template <class Points>
constexpr Rect rectAround(const Points& points) {
    Rect around;
    for (const Point point : points) around = around.united(Rect::at(point));
    return around;
}

template <class Holds>
constexpr bool allOf(Rect points, Holds holds) {
    for (const Point point : points)
        if (!holds(point)) return false;
    return true;
}

inline constexpr int kTilesPerCell = 2;

constexpr Point cellOf(Point tile) {
    return {tile.x >> 1, tile.y >> 1};
}
constexpr Rect tilesOf(Rect cells) {
    return Rect::at(cells.origin() * kTilesPerCell, {cells.width * kTilesPerCell, cells.height * kTilesPerCell});
}
constexpr Rect tilesOf(Point cell) {
    return tilesOf(Rect::at(cell));
}
/// The cells that hold any of these tiles.
constexpr Rect cellsAround(Rect tiles) {
    return Rect::spanning(cellOf(tiles.origin()), cellOf({tiles.endX() - 1, tiles.endY() - 1}));
}

/// The points of `rect` that lie along one of its sides.
constexpr Rect edgeOf(Rect rect, Dir side) {
    if (runsNorthSouth(side)) return {rect.x, side == Dir::North ? rect.endY() - 1 : rect.y, rect.width, 1};
    return {side == Dir::East ? rect.endX() - 1 : rect.x, rect.y, 1, rect.height};
}

/// The point of `rect` in the corner between `side` and the next side clockwise.
constexpr Point cornerOf(Rect rect, Dir side) {
    return edgeOf(edgeOf(rect, side), turnedRight(side)).origin();
}

}  // namespace oddfloor
