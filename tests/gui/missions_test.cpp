#include <QCheckBox>
#include <QTest>
#include <QToolButton>

#include "tests/gui/editor_fixture.h"
#include "widgets/graph/graph_view.h"

namespace oddfloor::test {
namespace {

class Missions : public Editor {
protected:
    void pressInGraph(const QString& title) {
        const auto buttons = widget("graph").findChildren<QToolButton*>();
        const auto found = std::ranges::find(buttons, title, &QToolButton::text);
        ASSERT_NE(found, buttons.end());
        QTest::mouseClick(*found, Qt::LeftButton);
        settle();
    }

    void tick(const QString& name) {
        auto& box = widget<QCheckBox>(name);
        QTest::mouseClick(&box, Qt::LeftButton, {}, {8, box.height() / 2});
        settle();
    }
};

TEST_F(Missions, AGrownGraphIsMadeDrawnInOneStep) {
    openEntry("mission");
    const FlowGraph grown = level().graph;
    const int before = steps();
    pressInGraph("Make Drawn");
    EXPECT_EQ(steps(), before + 1);
    EXPECT_EQ(at("levels.mission.mission"), "nothing");
    EXPECT_EQ(window.workspace().level()->graph.links, grown.links);
    EXPECT_EQ(problems(), "");
}

TEST_F(Missions, AKeyThatIsUsedUpMakesASoftLockThatIsShownWithItsWay) {
    openEntry("flow");
    auto& graph = widget<GraphView>("graph");
    QTest::mouseClick(graph.viewport(), Qt::LeftButton, {}, (graph.pixelOf("hub") + graph.pixelOf("sales")) / 2);
    settle();
    fillIn(widget("lock"), "red, red");
    EXPECT_EQ(at("levels.flow.graph.links.1.lock"), R"(["red","red"])");
    EXPECT_THAT(problems(), HasProblem("too_few_keys"));
    fillIn(widget("lock"), "red");
    EXPECT_EQ(problems(), "");
    tick("keys.red.consumed");
    EXPECT_THAT(problems(), HasProblem("player_trapped", "levels.flow.graph.links.1"));
    EXPECT_TRUE(window.preview().isWhole());
    EXPECT_TRUE(window.preview().failure()->way.back().tile);
    tick("keys.red.consumed");
    EXPECT_EQ(at("levels.flow.keys"), "nothing");
}

TEST_F(Missions, ASlotIsMarkedWithAClick) {
    openEntry("meeting_room");
    const Drawing drawing = window.workspace().roomTemplate()->drawing;
    const Point slot = drawing.tiles.pointsWhere([](Structure tile) { return tile == Structure::Door; }).front();
    chooseInk("Way in");
    drag({slot});
    EXPECT_THAT(window.workspace().roomTemplate()->drawing.marks, ElementsAre(SlotMark{.at = slot, .wayIn = true}));
    drag({slot});
    EXPECT_EQ(at("templates.meeting_room.slots"), "nothing");
}

}  // namespace
}  // namespace oddfloor::test
