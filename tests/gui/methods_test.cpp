#include <QAbstractButton>
#include <QListWidget>
#include <QPushButton>
#include <QTest>

#include "core/project/project_file.h"
#include "core/project/samples.h"
#include "tests/gui/editor_fixture.h"
#include "tests/support/room_graph.h"
#include "widgets/canvas/canvas_pane.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor::test {
namespace {

class Methods : public Editor {
protected:
    void startWith(const QString& method) {
        startFrom("Empty");
        choose("method", method);
    }

    bool shows(const QString& name) const {
        return std::ranges::any_of(window.findChildren<QWidget*>(name), &QWidget::isVisible);
    }

    void addEntry(const char* keys, const QString& name) {
        press(keys);
        type(name);
    }

    void paint(const QString& ink, const std::vector<Point>& tiles, const char* tool = "B") {
        chooseInk(ink);
        press(tool);
        drag(tiles);
    }

    /// Saved and opened again, with the same level.
    void expectSound() {
        openEntry("level");
        EXPECT_EQ(problems(), "");
        const std::string hash = hashOf(level());
        answerWithFile(folder / "made.oddfloor");
        press("Ctrl+S");
        EXPECT_EQ(hashOf(levelOf(loadProject(folder / "made.oddfloor").value())), hash);
    }

    int count(const std::string& templateName) const {
        return static_cast<int>(std::ranges::count(level().storeys[0].rooms, templateName, &Room::templateName));
    }
};

TEST_F(Methods, HallwaysWithABlockAndStealth) {
    startWith("hallways");
    EXPECT_TRUE(shows("hallways.share") && !shows("corridors.system") && !shows("anchor") && shows("anomalies.loops"));
    EXPECT_EQ(widget<QPushButton>("add_room_rule").text(), "Lock a Kind");
    fillIn(widget("hallways.room_size"), "5");

    addEntry("Ctrl+B", "green_desk");
    paint("Plant", {{3, 2}});
    choose("theme", "archive");
    openEntry("level");
    EXPECT_FALSE(shows("stealth.traps"));
    click("stealth.on");
    fillIn(widget("enemies.count"), "3");

    expectSound();
    for (const Room& room : level().storeys[0].rooms) EXPECT_EQ(room.theme, "archive");
    EXPECT_GT(std::ranges::count(level().storeys[0].objects, "plant", &Object::kind), 10);
    EXPECT_EQ(level().patrols.size(), 3);
}

TEST_F(Methods, SocketsFromAPaintedLayout) {
    startWith("sockets");
    EXPECT_THAT(problems(), HasProblem("no_layouts"));
    addEntry("Ctrl+Shift+L", "floor");
    const auto cell = [](int x, int y) { return tilesOf(Point{x, y}).origin(); };
    paint("Hallway", {cell(10, 13), cell(10, 18)});
    paint("Socket", {cell(11, 17), cell(15, 19)}, "P");
    drag({cell(13, 17), cell(15, 14)});
    EXPECT_THAT(problems(), HasSubstr("1 socket of this shape: elbow, 6 x 5 cells less 3 x 2"));

    press("S");
    Canvas& canvas = window.canvasPane().canvas();
    QTest::mouseDClick(&canvas, Qt::LeftButton, {}, canvas.centreOf(cell(14, 18)).toPoint());
    settle();
    EXPECT_EQ(window.workspace().roomTemplate()->name, "elbow_room");
    openEntry("level");
    click("add_starters");

    expectSound();
    EXPECT_EQ(level().storeys[0].rooms.size(), 5);
    EXPECT_EQ(count("elbow_room"), 1);
}

TEST_F(Methods, FigureEightWithAPaintedConnectingRoom) {
    startWith("figure eight");
    click("add_starters");
    EXPECT_FALSE(shows("size") || shows("add_starters") || shows("count"));
    fillIn(widget("figure_eight.squares"), "6", 1);
    openEntry("passage_corner");
    paint("Plant", {{1, 8}});

    expectSound();
    EXPECT_EQ(RoomGraph(level()).circuits(), 2);
    EXPECT_EQ(std::ranges::count(level().storeys[0].objects, "plant", &Object::kind), count("passage_corner"));
}

TEST_F(Methods, GrowthNamesAMissingCombinationUntilItIsPainted) {
    startWith("growth");
    click("add_starters");
    openEntry("chamber_straight");
    paint("Wall", {{4, 9}, {5, 9}});
    EXPECT_THAT(problems(), HasSubstr("exactly these doors: north and south; east and west."));
    paint("Door slot", {{4, 9}, {5, 9}});
    openEntry("level");
    fillIn(widget("count", &widget("rooms.chamber")), "20");

    expectSound();
    EXPECT_EQ(level().storeys[0].rooms.size(), 22);
}

TEST_F(Methods, BoxesAreDraggedOutMovedResizedAndAdjusted) {
    startWith("boxes");
    paint("Hallway", {{4, 4}, {11, 10}});
    paint("Ballroom", {{22, 22}, {31, 31}});
    EXPECT_FALSE(level().storeys[0].corridors.empty());

    press("S");
    drag({{25, 25}, {14, 7}});
    EXPECT_TRUE(level().storeys[0].corridors.empty());
    EXPECT_EQ(level().storeys[0].doors.size(), 1);
    pressOn({20, 13});
    moveTo({25, 16});
    settle();
    EXPECT_TRUE(roomOf(level(), "ballroom_1").tiles.bounds() == (Rect{11, 4, 15, 13}))
        << "rebuilt while the button is still down";
    release();
    fillIn(widget("height", &widget("box")), "6");
    choose("recipe", "courtyard");
    EXPECT_TRUE(roomOf(level(), "ballroom_1").sky && roomOf(level(), "ballroom_1").height == 600);

    paint("Plant", {{14, 13}});
    paint("Door", {{11, 7}});
    EXPECT_FALSE(level().storeys[0].corridors.empty());
    drag({{11, 7}});
    EXPECT_TRUE(level().storeys[0].corridors.empty());
    expectSound();
    EXPECT_EQ(std::ranges::count(level().storeys[0].objects, "plant", &Object::kind), 1);

    press("Del");
    EXPECT_EQ(level().storeys[0].rooms.size(), 1);
}

TEST_F(Methods, GoingBackToOneBringsItsRulesBack) {
    const std::string before = hashOf(level());
    choose("method", "hallways");
    EXPECT_EQ(at("levels.showcase.rooms"), "nothing");
    choose("method", "matrix");
    EXPECT_EQ(hashOf(level()), before);
}

TEST_F(Methods, ALockInAKeptLevelNeedsItsKey) {
    startFrom("Empty");
    press("Ctrl+K");
    const Door door = *std::ranges::find(level().storeys[0].doors, "end_1", &Door::room);
    paint("Blue lock", {door.tiles.origin()});
    EXPECT_THAT(problems(), HasProblem("key_unreachable"));
    paint("Blue key", {door.outside().origin()});
    EXPECT_EQ(problems(), "");
}

TEST_F(Methods, NewOffersEverySampleWithAPictureOfItsOwn) {
    answer([](QDialog& dialog) {
        const auto* list = dialog.findChild<QListWidget*>("samples");
        Strings offered;
        QList<QImage> pictures;
        for (int row = 0; row < list->count(); ++row) {
            offered.push_back(list->item(row)->data(Qt::UserRole).toString().toStdString());
            const QImage picture = list->item(row)->icon().pixmap(list->iconSize()).toImage();
            EXPECT_FALSE(pictures.contains(picture));
            pictures << picture;
        }
        EXPECT_THAT(offered, testing::UnorderedElementsAreArray(sampleNames()));
        dialog.reject();
    });
    press("Ctrl+N");
}

}  // namespace
}  // namespace oddfloor::test
