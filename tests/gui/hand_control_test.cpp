#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QWindow>

#include "tests/gui/editor_fixture.h"
#include "tests/support/rooms.h"
#include "widgets/canvas/canvas_pane.h"
#include "widgets/common/qt_glue.h"
#include "widgets/viewport/viewport.h"

namespace oddfloor::test {
namespace {

class HandWork : public Editor {
protected:
    void dropTemplate(const char* name, Point tile) {
        QMimeData data;
        data.setData(kTemplateMimeType, name);
        Canvas& canvas = window.canvasPane().canvas();
        QDragEnterEvent enter(canvas.centreOf(tile).toPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(canvas.centreOf(tile), Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&canvas, &enter);
        QCoreApplication::sendEvent(&canvas, &drop);
        settle();
    }

    std::string exported(const char* name) {
        answerWithFile(folder / name);
        press("Ctrl+Shift+E");
        return textOf(folder / name);
    }

    std::string kindAt(Point tile) const {
        const auto object = std::ranges::find(level().storeys[0].objects, Spot{tile}, &Object::at);
        return object == level().storeys[0].objects.end() ? "nothing" : object->kind;
    }
};

TEST_F(HandWork, APinnedAndEditedRoomOutlastsTwentySeedsAndReopening) {
    const Point floor = openFloorOf(level(), "drawer_1");
    drag({floor});
    EXPECT_EQ(window.workspace().selectedRoom(), "drawer_1");
    click("pin");
    chooseInk("Pillar");
    drag({floor});
    const Point other = openFloorOf(level(), "drawer_1");
    chooseInk("Crate");
    drag({other});
    EXPECT_EQ(problems(), "");
    const Level edited = roomAlone(level(), "drawer_1");
    EXPECT_EQ(edited.storeys[0].rooms.at(0).tiles[floor], Structure::Pillar);
    EXPECT_EQ(kindAt(other), "crate");

    for (int i = 0; i < 20; ++i) {
        const Level another = roomAlone(level(), "drawer_2");
        press(".");
        ASSERT_EQ(problems(), "");
        EXPECT_TRUE(roomAlone(level(), "drawer_1") == edited);
        EXPECT_FALSE(roomAlone(level(), "drawer_2") == another);
    }
    answerWithFile(folder / "pinned.oddfloor");
    press("Ctrl+S");
    startFrom("Empty");
    answerWithFile(folder / "pinned.oddfloor");
    press("Ctrl+O");
    EXPECT_EQ(level().seed, 21);
    EXPECT_TRUE(roomAlone(level(), "drawer_1") == edited);
}

TEST_F(HandWork, ARoomIsDroppedDraggedTurnedSwappedAndPutRightWhenItDoesNotFit) {
    dropTemplate("manager", {30, 24});
    const std::string id = window.workspace().selectedRoom();
    const auto room = [&] { return roomAlone(level(), id).storeys[0].rooms.at(0); };
    const Rect dropped = room().tiles.bounds();
    EXPECT_TRUE(dropped.contains(Point{30, 24}));
    drag({{30, 24}, {36, 20}});
    EXPECT_EQ(room().tiles.bounds(), dropped.moved({6, -4}));
    press("Z");
    EXPECT_EQ(room().transform, Transform::Turn270);
    QTest::keyClick(&widget<QComboBox>("swap_template"), Qt::Key_Down);
    settle();
    EXPECT_EQ(room().templateName, "meeting_room");
    EXPECT_EQ(problems(), "");

    drag({room().tiles.bounds().middle(), {2 * level().size.width - 1, 20}});
    EXPECT_THAT(problems(), HasSubstr("Drag it inside"));
    drag({room().tiles.bounds().middle(), {30, 20}});
    EXPECT_EQ(problems(), "");
}

TEST_F(HandWork, AClickIn3dSelectsInBothViews) {
    const QImage before = picture3dOtherThan({});
    QWindow* view = window.viewport().surface();
    for (int y = view->height() / 3; window.workspace().selectedRoom().empty() && y < view->height(); y += 9)
        QTest::mouseClick(view, Qt::LeftButton, {}, {view->width() / 2, y});
    EXPECT_THAT(widget<QLabel>("room_note").text().toStdString(),
                testing::StartsWith(window.workspace().selectedRoom() + " is"));
    picture3dOtherThan(before);
}

TEST_F(HandWork, DraggingTheEntranceMovesTheAnchor) {
    const Point lobby = roomAlone(level(), "main_lobby_1").storeys[0].rooms.at(0).tiles.bounds().middle();
    drag({lobby, lobby + Point{10, 3}});
    EXPECT_EQ(at("levels.showcase.anchor"), "13");
    EXPECT_EQ(problems(), "");
}

TEST_F(HandWork, AKeptLevelExportsTheSameUntilUpdatedAndThenKeepsItsHandEdit) {
    const Pin place = *window.preview().pinFor("open_plan_1");
    const Point floor = place.at + transformed(Point{2, 4}, place.turn);
    click("keep");
    chooseInk("Crate");
    drag({floor});
    EXPECT_EQ(kindAt(floor), "crate");
    const std::string before = exported("before.glb");

    openEntry("open_plan");
    chooseInk("Window");
    drag({{5, 0}});
    fillIn(widget("weight"), "3");
    window.document().edit("rules", [](Json& document) {
        document = withRules(document, {"size=[12,12]", "enemies.count=1"});
    });
    openEntry("showcase");
    EXPECT_THAT(problems(), HasProblem("room_outdated"));
    EXPECT_TRUE(exported("after.glb") == before);

    const auto windows = [&] {
        return std::ranges::count(roomAlone(level(), "open_plan_1").storeys[0].rooms.at(0).tiles.values(),
                                  Structure::Window);
    };
    const auto windowsBefore = windows();
    click("update_all");
    EXPECT_EQ(windows(), windowsBefore + 1);
    EXPECT_EQ(kindAt(floor), "crate");
    EXPECT_THAT(problems(), Not(HasSubstr("showcase")));
}

TEST_F(HandWork, AKeptLevelIsFinishedByHandAndAsksBeforeABrokenExport) {
    press("Ctrl+K");
    const Point floor = openFloorOf(level(), "drawer_1");
    chooseInk("Security");
    drag({floor});
    press("S");
    const Point other = openFloorOf(level(), "drawer_2");
    drag({floor, other});
    EXPECT_EQ(level().storeys[0].markers.back().room, "drawer_2");
    press("E");
    drag({other});
    EXPECT_EQ(std::ranges::count(level().storeys[0].markers, Spot{other}, &Marker::at), 0);

    const Corridor cut = *std::ranges::find(level().storeys[0].corridors, Point{8, 0}, &Corridor::cell);
    chooseInk("Corridor");
    press("E");
    drag({{16, 0}});
    EXPECT_THAT(problems(), HasSubstr("leads nowhere"));
    answerWithButton("No");
    press("Ctrl+E");
    EXPECT_THAT(lastMessage, HasSubstr("leads nowhere"));
    EXPECT_THAT(folder.names(), IsEmpty());
    press("B");
    for (const Dir side : {Dir::North, Dir::East, Dir::West})
        if (cut.open.has(side)) drag({(cut.cell + side) * kTilesPerCell, {16, 0}});
    EXPECT_EQ(problems(), "");

    answerWithButton("Discard");
    click("release");
    EXPECT_EQ(at("levels.showcase.kept"), "nothing");
}

}  // namespace
}  // namespace oddfloor::test
