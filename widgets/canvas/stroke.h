#pragma once

#include <functional>
#include <vector>

#include "core/base/geometry.h"

namespace oddfloor {

enum class Tool : uint8_t { Select, Brush, Line, Rectangle, Fill, Eraser, Picker, Marquee };

constexpr bool putsDownInk(Tool tool) {
    return tool >= Tool::Brush && tool <= Tool::Fill;
}

/// The points of a straight line, both ends included. Each shares an edge with the next, so a wall has no gap.
std::vector<Point> lineBetween(Point from, Point to);

/// The points that a round brush of that width covers.
std::vector<Point> brushAround(Point centre, int width);

/// One drag of a tool, in the units that its subject is painted in. Needs no window.
class Stroke {
public:
    /// `valueAt` tells a fill what is alike.
    Stroke(Tool tool, Point start, Rect area, const std::function<int(Point)>& valueAt, int brushSize = 1);

    void moveTo(Point point);

    Tool tool() const { return tool_; }
    Point start() const { return start_; }
    Point end() const { return end_; }
    /// What it covers so far, within its area. A hollow rectangle is only its outline.
    std::vector<Point> points(bool hollow = false) const;

private:
    Tool tool_;
    Point start_;
    Point end_;
    Rect area_;
    int brushSize_;
    std::vector<Point> trail_;
};

}  // namespace oddfloor
