#include <QAction>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QSettings>
#include <QStatusBar>
#include <glm/geometric.hpp>

#include "core/edit/kept/hand_edits.h"
#include "core/edit/kept/keep.h"
#include "core/level/seams.h"
#include "tests/gui/editor_fixture.h"
#include "tests/support/bot.h"
#include "widgets/canvas/canvas_pane.h"
#include "widgets/viewport/viewport.h"
#include "widgets/walk/walk_pane.h"

namespace oddfloor::test {
namespace {

class Walking : public Editor {
protected:
    void TearDown() override { QSettings().clear(); }

    const Walker* walker() const {
        return window.viewport().walkPane() ? window.viewport().walkPane()->walker() : nullptr;
    }
    QWindow* surface() const { return window.viewport().walkPane()->surface(); }

    template <class Condition>
    bool holdUntil(Qt::Key key, Condition condition) {
        QTest::keyPress(surface(), key);
        const bool came = QTest::qWaitFor(condition, kPatienceMilliseconds);
        QTest::keyRelease(surface(), key);
        return came;
    }
    void leave() {
        QTest::keyClick(surface(), Qt::Key_Escape);
        settle();
    }
};

TEST_F(Walking, OneKeyStartsItAtTheStartAndEscapeGivesTheEditorBack) {
    press("Shift+W");
    ASSERT_TRUE(walker());
    EXPECT_FALSE(window.canvasPane().isVisible());
    const Walker before = *walker();
    EXPECT_EQ(before.location().spot,
              std::ranges::find(level().storeys[0].markers, MarkerKind::Start, &Marker::kind)->at);
    EXPECT_TRUE(holdUntil(Qt::Key_W, [&] { return walker()->metresWalked() > 4; }));
    EXPECT_TRUE(holdUntil(Qt::Key_Space, [&] { return !walker()->isOnGround(); }));
    EXPECT_TRUE(holdUntil(Qt::Key_C, [&] { return walker()->eye().position.z < 1.2; }));
    EXPECT_TRUE(holdUntil(Qt::Key_Left, [&] { return walker()->feet().yaw != before.feet().yaw; }));
    // These are the editor's own keys otherwise.
    for (const Qt::Key key : {Qt::Key_E, Qt::Key_Period}) QTest::keyClick(surface(), key);
    EXPECT_EQ(window.toolbox()->tool, Tool::Select);
    EXPECT_EQ(steps(), 0);
    leave();
    EXPECT_FALSE(walker());
    EXPECT_TRUE(window.canvasPane().isVisible() && window.viewport().surface()->isVisible());
    press(".");
    EXPECT_EQ(steps(), 1);
}

TEST_F(Walking, OpeningTheLockedDoorOfAFigureEightStartsTheNextLapInTheSameRoom) {
    startFrom("Hotel");
    press("Shift+W");
    ASSERT_TRUE(walker());
    const WalkPane& pane = *window.viewport().walkPane();
    const Spot start = walker()->location().spot;
    // The bot plays the pane's own walker, since holding keys for a whole lap would take minutes.
    ASSERT_TRUE(Bot(pane.walkScene()->terrain(), const_cast<Walker&>(*walker())).finishLevel());

    const std::string secondLap = hashOf(levelOf(sample("hotel", {"figure_eight.lap=2"})));
    EXPECT_TRUE(QTest::qWaitFor([&] { return hashOf(pane.walkScene()->level()) == secondLap; }, kPatienceMilliseconds));
    EXPECT_EQ(walker()->location().spot, start);
    EXPECT_THAT(walker()->progress().taken(), IsEmpty());
    leave();
    EXPECT_EQ(steps(), 0);
}

TEST_F(Walking, StartsUnderThePointerAndCountsTheLapsOfALoop) {
    const Trigger red = window.preview().shown()->map[0].triggers().front();
    moveTo(red.from.tiles.origin());
    ASSERT_TRUE(QTest::qWaitFor([&] { return window.canvasPane().canvas().hoveredTile() == red.from.tiles.origin(); },
                                kPatienceMilliseconds));
    press("W");
    ASSERT_TRUE(walker());
    EXPECT_EQ(walker()->location().spot.tile, red.from.tiles.origin());
    const bool facesIt =
        glm::dot(walker()->feet().ahead(), glm::dvec3(step(red.from.heading).x, step(red.from.heading).y, 0)) > 0.5;
    EXPECT_TRUE(holdUntil(facesIt ? Qt::Key_W : Qt::Key_S, [&] { return walker()->lap() == 1; }));
    EXPECT_THAT(statusOf(WalkScene(level()), *walker(), true).toStdString(),
                AllOf(HasSubstr("loop_1: lap 1 of"), HasSubstr("last trigger: loop_1/red")));
    leave();
    press("W");
    EXPECT_EQ(walker()->location().spot.tile, red.from.tiles.origin());
    leave();
}

TEST_F(Walking, ThePlayersSizeIsASetting) {
    answer([](QDialog& dialog) {
        dialog.findChild<QDoubleSpinBox*>("walk/height")->setValue(1);
        dialog.accept();
    });
    window.findChild<QAction*>("player")->trigger();
    settle();
    press("Shift+W");
    EXPECT_LT(walker()->eye().position.z, 1);
    leave();
}

TEST_F(Walking, GuidesAreHiddenInThePlanAndIn3d) {
    QImage picture = picture3dOtherThan({});
    for (const char* guide : {"route", "triggers", "illusions"}) {
        const size_t shapes = window.preview().shown()->plans[0].shapes.size();
        window.findChild<QAction*>(guide)->trigger();
        settle();
        EXPECT_LT(window.preview().shown()->plans[0].shapes.size(), shapes) << guide;
        picture = picture3dOtherThan(picture);
    }
    EXPECT_EQ(window.preview().shown()->plans[0].bounds.endX(), 2 * level().size.width);
}

TEST_F(Walking, WithTooLittleSpaceTheLevelStaysAndPaintingWhereThePlanSaysMendsIt) {
    openEntry("small_floor");
    fillIn(widget("anomalies.loops"), "1");
    EXPECT_THAT(problems(), HasProblem("too_little_space_painted"));
    EXPECT_TRUE(window.preview().isWhole() && window.viewport().surface()->isVisible() && window.viewport().canWalk());
    ASSERT_EQ(window.preview().wouldFit().size(), 1);
    const std::vector<Point> path = window.preview().wouldFit()[0].path;
    window.canvasPane().canvas().setFocus();
    press("B");
    drag(path);
    EXPECT_EQ(problems(), "");
    EXPECT_EQ(level().storeys[0].seams.size(), 1);
    fillIn(widget("anomalies.portals"), "1");
    click("choose_painter");
    EXPECT_EQ(level().storeys[0].seams.size(), 2);
    press("Ctrl+Z");
    click("paint_seams");
    EXPECT_EQ(problems(), "");
    EXPECT_EQ(level().storeys[0].seams.size(), 2);
}

TEST_F(Walking, AnEditThatRemovesAKeptSeamSaysSo) {
    press("Ctrl+K");
    window.document().edit("erase", [&](Json& document) {
        editKept(document, "showcase", [](KeptLevel& kept) {
            eraseCorridors(kept.level, 0, std::array{cellOf(kept.level.storeys[0].seams[0].path[1])});
        });
    });
    EXPECT_THAT(window.statusBar()->currentMessage().toStdString(), HasSubstr("That removed loop_1"));
}

}  // namespace
}  // namespace oddfloor::test
