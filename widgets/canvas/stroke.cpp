#include "widgets/canvas/stroke.h"

#include "core/base/grid.h"

namespace oddfloor {

std::vector<Point> lineBetween(Point from, Point to) {
    const Point length{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    std::vector<Point> points{from};
    for (Point done; done != length;) {
        const bool across = int64_t{1 + 2 * done.x} * length.y < int64_t{1 + 2 * done.y} * length.x;
        ++(across ? done.x : done.y);
        points.push_back(from + Point{to.x > from.x ? done.x : -done.x, to.y > from.y ? done.y : -done.y});
    }
    return points;
}

std::vector<Point> brushAround(Point centre, int width) {
    std::vector<Point> points;
    for (const Point point : Rect{0, 0, width, width}) {
        const Point doubled = point * 2 - Point{width - 1, width - 1};
        if (doubled.x * doubled.x + doubled.y * doubled.y <= width * width)
            points.push_back(centre + point - Point{width / 2, width / 2});
    }
    return points;
}

Stroke::Stroke(Tool tool, Point start, Rect area, const std::function<int(Point)>& valueAt, int brushSize)
    : tool_(tool), start_(start), end_(start), area_(area), brushSize_(brushSize), trail_{start} {
    if (tool != Tool::Fill || !area.contains(start)) return;
    Mask filled(area);
    trail_ = flood(filled, start, [&, value = valueAt(start)](Point point) { return valueAt(point) == value; });
}

void Stroke::moveTo(Point point) {
    if (tool_ == Tool::Brush || tool_ == Tool::Eraser) {
        const std::vector<Point> line = lineBetween(end_, point);
        trail_.insert(trail_.end(), line.begin() + 1, line.end());
    }
    end_ = point;
}

std::vector<Point> Stroke::points(bool hollow) const {
    std::vector<Point> points = tool_ == Tool::Line ? lineBetween(start_, end_) : trail_;
    if (tool_ == Tool::Rectangle) {
        const Rect rectangle = Rect::spanning(start_, end_);
        points.clear();
        for (const Point point : rectangle.clipped(area_))
            if (!hollow || !rectangle.grown(-1).contains(point)) points.push_back(point);
    }
    if (brushSize_ > 1 && tool_ != Tool::Rectangle && tool_ != Tool::Fill)
        for (const Point centre : std::exchange(points, {}))
            std::ranges::copy(brushAround(centre, brushSize_), std::back_inserter(points));
    std::erase_if(points, [&](Point point) { return !area_.contains(point); });
    return points;
}

}  // namespace oddfloor
