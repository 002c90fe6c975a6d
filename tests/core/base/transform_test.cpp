#include "core/base/transform.h"

#include <set>

#include "core/base/text_rows.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

Strings laidDown(const Strings& rows, Transform transform) {
    const Grid<char> before = gridFromRows(rows);
    Grid<char> after(transformed(before.size(), transform));
    for (const Point point : before.bounds()) after[transformed(point, before.size(), transform)] = before[point];
    return rowsFromGrid(after);
}

TEST(Transform, TurnsAnticlockwiseAfterMirroringEastWest) {
    const Strings rows{"abc", "def"};
    EXPECT_THAT(laidDown(rows, Transform::Turn90), ElementsAre("cf", "be", "ad"));
    EXPECT_THAT(laidDown(rows, Transform::Turn180), ElementsAre("fed", "cba"));
    EXPECT_THAT(laidDown(rows, Transform::Mirror0), ElementsAre("cba", "fed"));
    EXPECT_THAT(laidDown(rows, Transform::Mirror90), ElementsAre("ad", "be", "cf"));
    std::set<Strings> all;
    for (const Transform transform : kTransforms) all.insert(laidDown(rows, transform));
    EXPECT_EQ(all.size(), 8);
}

TEST(Transform, DirectionsGoWithTheirPoints) {
    for (const Transform transform : kTransforms)
        for (const Dir dir : kDirs)
            EXPECT_EQ(transformed(Point{1, 2} + dir, {5, 4}, transform),
                      transformed(Point{1, 2}, {5, 4}, transform) + transformed(dir, transform));
}

TEST(Geometry, CellsOfNegativeTilesRoundDown) {
    EXPECT_EQ(cellOf({-1, -2}), (Point{-1, -1}));
    EXPECT_EQ(cellOf({-3, 1}), (Point{-2, 0}));
}

TEST(TextRows, KeepTheirWidthAndCountCharactersNotBytes) {
    EXPECT_THAT(rowsFromGrid(gridFromRows({"a", "b   "})), ElementsAre("a   ", "b"));
    EXPECT_THAT(rowsFromGrid(gridFromRows({"#é#"})), ElementsAre("#?#"));
}

}  // namespace
}  // namespace oddfloor::test
