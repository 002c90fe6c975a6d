#include "tests/support/storeys.h"

#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

#include "tests/gui/editor_fixture.h"

namespace oddfloor::test {
namespace {

TEST_F(Editor, StoreysAreAskedForInTheFormAndEachIsShownAndPaintedByItself) {
    openText(folder / "plain.oddfloor", formatJson(minimal({"anomalies.painter=none"})));
    fillIn(widget("storeys.count"), "3");
    ASSERT_EQ(level().storeyCount(), 3);
    const QImage ground = picture3dOtherThan({});

    for (int presses = 0; presses < 3; ++presses) press("Ctrl+PgUp");
    EXPECT_EQ(widget<QSpinBox>("storey").value(), 2);
    picture3dOtherThan(ground);
    press("Ctrl+PgDown");

    const std::string room = level().storeys[1].rooms.back().id;
    drag({level().storeys[1].rooms.back().tiles.bounds().middle()});
    press("Shift+P");
    EXPECT_EQ(at("levels.floor_13.pins." + room + ".storey"), "1");

    chooseInk("Time");
    drag({{0, 0}});
    EXPECT_EQ(at("levels.floor_13.anomalies.upper_maps.1"), R"(["T"])");
    EXPECT_EQ(level().anomalyAt(0, {0, 0}), Anomaly::Plain);
    EXPECT_EQ(level().anomalyAt(1, {0, 0}), Anomaly::Time);

    fillIn(widget("storeys.count"), "1");
    EXPECT_EQ(window.workspace().storey(), 0);
    EXPECT_THAT(problems(), HasProblem("paint_beyond_level"));
}

TEST_F(Editor, AKindOfRoomThatTheMethodMakesIsLockedFromItsMenu) {
    openText(folder / "heist.oddfloor", formatJson(sample("heist")));
    QMenu& menu = *widget<QPushButton>("add_room_rule").menu();
    Q_EMIT menu.aboutToShow();
    const QList<QAction*> offers = menu.actions();
    (*std::ranges::find(offers, "servers", &QAction::text))->trigger();
    settle();
    EXPECT_TRUE(firstOf(level(), &Storey::doors, "servers_1", lockOf));
    fillIn(widget("key_in", &widget("rooms.servers")), "meeting");
    EXPECT_EQ(at("levels.hallways.rooms.servers.key_in"), R"("meeting")");
}

TEST_F(Editor, ARuleIsDealtOverStoreysAndLockedBehindItsArrow) {
    openText(folder / "plain.oddfloor", formatJson(minimal({"storeys.count=4"})));
    QWidget& card = widget("rooms.drawer");
    QTest::mouseClick(&widget("more", &card), Qt::LeftButton);
    settle();
    fillIn(widget("storeys", &card), "0, 2-3");
    EXPECT_EQ(at("levels.floor_13.rooms.drawer.storeys"), "[0,2,3]");
    QTest::keyClick(&widget("locked", &card), Qt::Key_Space);
    settle();
    fillIn(widget("key_in", &card), "office");
    EXPECT_EQ(at("levels.floor_13.rooms.drawer.key_in"), R"("office")");
    EXPECT_GT(countOf(level(), &Storey::markers, MarkerKind::Key, &Marker::kind), 0);
}

}  // namespace
}  // namespace oddfloor::test
