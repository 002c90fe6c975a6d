#include <QLabel>
#include <QWindow>

#include "tests/gui/editor_fixture.h"
#include "tests/support/navmesh.h"
#include "widgets/viewport/viewport.h"

namespace oddfloor::test {
namespace {

using WholeLoop = Editor;
using NoOpenGl = Editor;

TEST_F(WholeLoop, PaintARoomAskForItPaintAnAnomalyUndoSaveReopenAndExport) {
    EXPECT_EQ(level().name, "showcase");
    const QImage opening = picture3dOtherThan({});

    press("Ctrl+T");
    type("vault");
    chooseInk("Outside");
    press("P");
    drag({{0, 0}, {13, 11}});
    chooseInk("Floor");
    drag({{2, 2}, {7, 6}});
    EXPECT_THAT(problems(), HasProblem("gap", "templates.vault, tile [2, 2]"));
    chooseInk("Wall");
    drag({{1, 1}, {8, 7}});
    EXPECT_THAT(problems(), HasProblem("no_door_slot"));
    press("B");
    chooseInk("Door slot");
    drag({{4, 1}, {5, 1}});
    chooseInk("Desk");
    drag({{3, 6}, {5, 6}});
    EXPECT_EQ(problems(), "");
    EXPECT_THAT(widget<QLabel>("template_caption").text().toStdString(), HasSubstr("Up to 1 door."));

    const auto vaults = [&] { return std::ranges::count(level().storeys[0].rooms, "vault", &Room::templateName); };
    EXPECT_EQ(vaults(), 0);
    click("use_in_level");
    EXPECT_EQ(vaults(), 1);
    openEntry("showcase");
    fillIn(widget("count", &widget("rooms.vault")), "2");
    EXPECT_EQ(vaults(), 2);
    const QImage withVaults = picture3dOtherThan(opening);

    const Level unpainted = level();
    const Rect vault = std::ranges::find(level().storeys[0].rooms, "vault", &Room::templateName)->tiles.bounds();
    const bool inTime = level().anomalyAt(0, vault.origin()) == Anomaly::Time;
    chooseInk(inTime ? "Space" : "Time");
    drag({vault.origin(), {vault.endX(), vault.y}, {vault.endX(), vault.endY()}});
    const Level painted = level();
    EXPECT_EQ(painted.anomalyAt(0, vault.origin()), inTime ? Anomaly::Space : Anomaly::Time);
    EXPECT_TRUE(painted.storeys[0].rooms == unpainted.storeys[0].rooms);
    const QImage withAnomaly = picture3dOtherThan(withVaults);
    press("Ctrl+Z");
    EXPECT_TRUE(level() == unpainted);
    EXPECT_TRUE(picture3dOtherThan(withAnomaly) == withVaults);
    press("Ctrl+Shift+Z");
    EXPECT_TRUE(level() == painted);

    answerWithFile(folder / "work");
    press("Ctrl+S");
    EXPECT_FALSE(window.isWindowModified());
    startFrom("Empty");
    EXPECT_EQ(level().storeys[0].rooms.size(), 2);
    answerWithFile(folder / "work.oddfloor");
    press("Ctrl+O");
    EXPECT_TRUE(level() == painted);

    answerWithFile(folder / "floor.glb");
    press("Ctrl+E");
    const std::string glb = textOf(folder / "floor.glb");
    EXPECT_THAT(glb, HasSubstr(hashOf(painted)));
    EXPECT_THAT(importGlb(glb).nodeNames, Contains("vault_2_furniture"));
    EXPECT_TRUE(levelOf(Json::parse(textOf(folder / "work.oddfloor")), painted.seed) == painted);
}

TEST_F(WholeLoop, TheCameraOrbitsAndFramesAllAgain) {
    const QImage framed = picture3dOtherThan({});
    QWindow* view = window.viewport().surface();
    QTest::mousePress(view, Qt::MiddleButton, {}, {100, 100});
    QTest::mouseMove(view, {180, 140});
    QTest::mouseRelease(view, Qt::MiddleButton, {}, {180, 140});
    const QImage panned = picture3dOtherThan(framed);
    press("Home");
    EXPECT_TRUE(picture3dOtherThan(panned) == framed);
    QTest::mousePress(view, Qt::LeftButton, {}, {100, 100});
    QTest::mouseMove(view, {180, 140});
    QTest::mouseRelease(view, Qt::LeftButton, {}, {180, 140});
    EXPECT_TRUE(picture3dOtherThan(framed) != panned);
}

TEST_F(NoOpenGl, TheViewportSaysWhyAndTheRestWorks) {
    EXPECT_THAT(widget<QLabel>("viewport_reason").text().toStdString(), HasSubstr("OpenGL"));
    chooseInk("Space");
    drag({{1, 1}});
    press("Home");
    answerWithFile(folder / "floor.json");
    press("Ctrl+E");
    EXPECT_EQ(Json::parse(textOf(folder / "floor.json"))["anomalies"]["map"].back().get<std::string>()[0], 'S');
}

}  // namespace
}  // namespace oddfloor::test
