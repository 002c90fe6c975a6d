#include <QLabel>
#include <QListWidget>
#include <QStatusBar>
#include <QTest>

#include "tests/gui/editor_fixture.h"
#include "widgets/canvas/canvas_pane.h"
#include "widgets/common/icons.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor::test {
namespace {

/// A new template: a room from [3, 3] to [10, 8] on a canvas of 14 x 12, with slots at [6, 3] and [7, 3].
class Painting : public Editor {
protected:
    void SetUp() override {
        Editor::SetUp();
        press("Ctrl+T");
        press("Return");
        window.canvasPane().canvas().setFocus();
    }

    std::string row(int y) { return Json::parse(at("templates.room.tiles"))[11 - y]; }
};

TEST_F(Painting, WhatWouldGoUnderTheBrushIsCrossedOutFirstAndNamedAfterwards) {
    Canvas& canvas = window.canvasPane().canvas();
    const auto isCrossedOut = [&] {
        return canvas.grab().toImage().pixelColor(canvas.centreOf({5, 7}).toPoint()) == colourOf(Severity::Error);
    };
    press("B");
    chooseInk("Plant");
    drag({{5, 7}});
    EXPECT_EQ(window.statusBar()->currentMessage().indexOf("Removed"), -1);
    for (const char* ink : {"Desk", "Wall"}) {
        chooseInk(ink);
        // A move with no button down reaches the canvas through the X server, a moment later.
        moveTo({8, 5});
        EXPECT_TRUE(QTest::qWaitFor(std::not_fn(isCrossedOut), kPatienceMilliseconds)) << ink;
        moveTo({5, 7});
        EXPECT_TRUE(QTest::qWaitFor(isCrossedOut, kPatienceMilliseconds)) << ink;
        drag({{5, 7}});
        EXPECT_THAT(window.statusBar()->currentMessage().toStdString(),
                    HasSubstr(ink == std::string("Desk") ? "Removed 1 plant" : "Removed 1 desk"));
    }
}

TEST_F(Editor, AnObjectPutOverAnotherOnThePlanSaysWhatWent) {
    const Object desk = *std::ranges::find_if(level().storeys[0].objects, [&](const Object& object) {
        return object.kind == "desk" && window.preview().pinFor(object.room);
    });
    window.workspace().selectRoom(desk.room);
    window.canvasPane().canvas().setFocus();
    press("B");
    chooseInk("Plant");
    drag({desk.at.tile});
    EXPECT_THAT(window.statusBar()->currentMessage().toStdString(), HasSubstr("Removed 1 desk"));
}

TEST_F(Painting, EachToolMakesOneUndoStep) {
    const int before = steps();
    chooseInk("Window");
    press("L");
    drag({{4, 8}, {9, 1}, {6, 8}});
    EXPECT_EQ(row(8), "   OWWW###O");
    drag({{3, 3}}, Qt::RightButton);
    press("F");
    drag({{8, 8}});
    EXPECT_EQ(row(8), "   OWWWOOOO");
    press("E");
    drag({{3, 8}});
    drag({{5, 8}}, Qt::LeftButton, Qt::ShiftModifier);
    EXPECT_EQ(row(8), "      WOOOO");
    EXPECT_EQ(steps(), before + 4);
    for (int i = 0; i < 4; ++i) press("Ctrl+Z");
    EXPECT_EQ(row(8), "   O######O");
    EXPECT_EQ(problems(), "");
}

TEST_F(Painting, FaultsShowInMidStrokeAndEscapeTakesTheStrokeBack) {
    const int before = steps();
    press("E");
    pressOn({3, 5});
    moveTo({3, 6});
    settle();
    EXPECT_THAT(problems(), HasProblem("gap"));
    const QColor marked = window.canvasPane().canvas().grab().toImage().pixelColor(
        window.canvasPane().canvas().centreOf({4, 5}).toPoint() + QPoint(9, 0));
    EXPECT_GT(marked.red(), marked.green() + 80);
    press("Escape");
    release();
    EXPECT_EQ(problems(), "");
    EXPECT_EQ(steps(), before);
}

TEST_F(Painting, UndoInMidStrokeEndsTheStroke) {
    chooseInk("Pillar");
    drag({{5, 5}});
    pressOn({6, 6});
    press("Ctrl+Z");
    moveTo({7, 6});
    release();
    EXPECT_EQ(row(5), "   #......#");
    EXPECT_EQ(row(6), "   #......#");
}

TEST_F(Painting, TheCaptionSaysWhichSlotsOpenTogether) {
    chooseInk("Door slot");
    drag({{5, 8}, {6, 8}});
    EXPECT_THAT(widget<QLabel>("template_caption").text().toStdString(),
                AllOf(HasSubstr("Up to 1 door."), HasSubstr("A gives 1, B gives 1")));
}

TEST_F(Painting, AnObjectIsSelectedEditedMovedAndErased) {
    chooseInk("Drawer");
    drag({{4, 7}});
    press("S");
    drag({{4, 7}, {6, 7}});
    press("Z");
    fillIn(widget("chance", &widget("object")), "25");
    EXPECT_EQ(at("templates.room.objects"), R"([{"kind":"drawer","at":[6,7],"facing":"W","chance":0.25}])");
    drag({{0, 0}});
    press("E");
    drag({{6, 7}, {7, 7}});
    EXPECT_EQ(at("templates.room.objects"), "nothing");
    EXPECT_EQ(row(7), "   #......#");
}

TEST_F(Painting, ZoomAndPanKeepThePointerOnItsTile) {
    Canvas& canvas = window.canvasPane().canvas();
    const QPointF fitted = canvas.centreOf({3, 3});
    press("Ctrl+-");
    drag({{5, 5}, {7, 7}}, Qt::MiddleButton);
    EXPECT_NE(canvas.centreOf({3, 3}), fitted);
    chooseInk("Pillar");
    drag({{5, 5}});
    EXPECT_EQ(row(5), "   #.O....#");
    press("Ctrl+/");
    EXPECT_LT((canvas.centreOf({3, 3}) - fitted).manhattanLength(), 0.01);
}

TEST_F(Painting, AProblemLeadsToItsTemplate) {
    press("E");
    drag({{3, 5}});
    openEntry("showcase");

    auto& list = widget<QListWidget>("problems");
    clickItem(list, list.item(0));
    EXPECT_EQ(window.canvasPane().canvas().objectName(), "template_canvas");
    click("use_in_level");
    openEntry("showcase");
    EXPECT_THAT(widget<QLabel>("banner").text().toStdString(), HasSubstr("because of template"));
}

}  // namespace
}  // namespace oddfloor::test
