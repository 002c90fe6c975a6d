#include <QCheckBox>
#include <QSlider>

#include "tests/gui/editor_fixture.h"

namespace oddfloor::test {
namespace {

using PlanViews = Editor;

TEST_F(PlanViews, TheSliderStepsThroughTheStagesAndChangesNothing) {
    const auto staged = [this]() -> const Level& { return window.preview().staged()->level; };
    widget<QSlider>("stage").setFocus();
    press("Left");
    EXPECT_TRUE(staged().storeys[0].objects.empty() && !staged().storeys[0].anomalies.extent().empty());
    press("Left");
    EXPECT_TRUE(staged().storeys[0].anomalies.extent().empty() && staged().storeys[0].seams.empty());
    const std::vector<Corridor> merged = staged().storeys[0].corridors;
    press("Left");
    EXPECT_TRUE(staged().storeys[0].corridors.size() == merged.size() && staged().storeys[0].corridors != merged);
    press("Left");
    EXPECT_TRUE(staged().storeys[0].corridors.empty() && staged().storeys[0].rooms == level().storeys[0].rooms);
    EXPECT_EQ(std::ranges::count(window.preview().staged()->plans[0].legend, "door point", &LegendEntry::name), 1);
    press("Left");
    EXPECT_EQ(staged().storeys[0].rooms.back().kind, kEndKind);
    EXPECT_EQ(staged().storeys[0].rooms.size(), 5);
    EXPECT_EQ(steps(), 0);
}

TEST_F(PlanViews, TagsColourTheCorridors) {
    const auto colourOfFirstCell = [this] { return window.preview().staged()->plans[0].shapes.front().colour; };
    EXPECT_EQ(colourOfFirstCell(), kCorridorInk);
    QTest::mouseClick(&widget<QCheckBox>("tags"), Qt::LeftButton, {}, {8, 10});
    settle();
    EXPECT_NE(colourOfFirstCell(), kCorridorInk);
}

TEST_F(PlanViews, SquaresArePaintedOnAGridAndTheAnomalyBrushHasASize) {
    openEntry("grid");
    chooseInk("Nothing");
    drag({{3, 3}});
    EXPECT_EQ(at("levels.grid.grid.squares"), R"(["    S","","","X"])");
    chooseInk("Time");
    press("]");
    press("]");
    drag({{20, 20}});
    EXPECT_EQ(std::ranges::count(window.workspace().level()->anomalies.maps[0].values(), Paint::Time), 9);
    EXPECT_EQ(problems(), "");
}

}  // namespace
}  // namespace oddfloor::test
