#include "widgets/canvas/stroke.h"

#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

Stroke dragged(Tool tool, Point from, Point to) {
    Stroke stroke(tool, from, {0, 0, 6, 6}, [](Point point) { return point.x == 2 ? 1 : 0; });
    stroke.moveTo(to);
    return stroke;
}

TEST(Stroke, ALineHasNoDiagonalGap) {
    for (const Point end : Rect{-4, -4, 9, 9}) {
        const std::vector<Point> line = lineBetween({}, end);
        EXPECT_EQ(line.back(), end);
        for (size_t i = 1; i < line.size(); ++i) EXPECT_EQ(manhattan(line[i - 1], line[i]), 1);
    }
}

TEST(Stroke, ABrushKeepsItsTrailAndALineOnlyItsEnds) {
    Stroke brush = dragged(Tool::Brush, {0, 0}, {2, 0});
    Stroke line = dragged(Tool::Line, {0, 0}, {2, 0});
    brush.moveTo({2, 1});
    line.moveTo({0, 1});
    EXPECT_THAT(brush.points(), ElementsAre(Point{0, 0}, Point{1, 0}, Point{2, 0}, Point{2, 1}));
    EXPECT_THAT(line.points(), ElementsAre(Point{0, 0}, Point{0, 1}));
}

TEST(Stroke, RectanglesAndFillsKeepToTheArea) {
    EXPECT_EQ(dragged(Tool::Rectangle, {4, 3}, {1, 1}).points().size(), 12);
    EXPECT_EQ(dragged(Tool::Rectangle, {4, 3}, {1, 1}).points(true).size(), 10);
    EXPECT_EQ(dragged(Tool::Rectangle, {4, 4}, {90, 90}).points().size(), 4);
    EXPECT_EQ(dragged(Tool::Fill, {0, 0}, {5, 5}).points().size(), 12);
    EXPECT_THAT(dragged(Tool::Fill, {-1, 0}, {0, 0}).points(), IsEmpty());
}

}  // namespace
}  // namespace oddfloor::test
