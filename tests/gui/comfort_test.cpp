#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QScopeGuard>
#include <QSettings>
#include <QTest>
#include <QTreeWidget>

#include "app/editor/look.h"
#include "app/editor/window_layout.h"
#include "core/base/files.h"
#include "core/base/text_rows.h"
#include "tests/gui/editor_fixture.h"
#include "widgets/canvas/canvas_pane.h"
#include "widgets/common/icons.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor::test {
namespace {

class Comfort : public Editor {
protected:
    void SetUp() override {
        Editor::SetUp();
        openText(file, formatJson(minimal()));
    }
    void TearDown() override { QSettings().clear(); }

    const Drawing& drawing() { return window.workspace().roomTemplate()->drawing; }
    Strings rows() { return rowsFromGrid(drawing().tiles.reframed(drawing().tiles.extent()), kStructureGlyphs); }

    void dropFile(const std::filesystem::path& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(qs(toUtf8(path)))});
        QDragEnterEvent enter({600, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({600, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window.windowHandle(), &enter);
        QCoreApplication::sendEvent(window.windowHandle(), &drop);
        settle();
    }

    const std::filesystem::path file = folder / "a.oddfloor";
};

TEST_F(Comfort, TilesAreSelectedMovedTurnedAndPastedIntoAnotherTemplate) {
    openEntry("nook");
    press("R");
    drag({{0, 4}, {4, 6}});
    press("Ctrl+C");
    drag({{1, 5}, {9, 5}});
    EXPECT_THAT(rows(), testing::IsSupersetOf({"   O###O", "   #...#", "   D...O"}));
    EXPECT_EQ(window.workspace().selectedTiles(), (Rect{3, 4, 5, 3}));
    press("X");
    EXPECT_EQ(rows().at(2), "   O...D");
    EXPECT_THAT(drawing().objects, Contains(TemplateObject{"desk", {4, 5}, Dir::South}));
    press("Del");
    EXPECT_EQ(drawing().objects.size(), 1);
    EXPECT_EQ(steps(), 3);

    press("Ctrl+T");
    type("den");
    press("Ctrl+A");
    press("Ctrl+X");
    openEntry("nook");
    drag({{0, 0}, {3, 1}}, Qt::RightButton);
    press("Ctrl+1");
    openEntry("den");
    press("Z");
    drag({{5, 5}});
    EXPECT_THAT(rows(), ElementsAre("O#", "#.", "#.", "D."));
    press("Ctrl+Z");
    press("1");
    drag({{2, 5}, {6, 5}});
    EXPECT_THAT(rows(), ElementsAre("#...#...", "O##DO##D"));

    openEntry("lift");
    press("Ctrl+V");
    drag({{4, 3}});
    EXPECT_EQ(rows().front(), "O######O");
}

TEST_F(Comfort, FurnitureThatIsMovedAboutLeavesFloorAndSparesWhatItPassesOver) {
    press("Ctrl+T");
    type("den");
    const Strings bare = rows();
    chooseInk("Desk");
    drag({{5, 5}, {6, 5}});
    chooseInk("Plant");
    drag({{6, 6}});
    press("R");
    drag({{5, 5}, {6, 5}});
    drag({{5, 5}, {5, 6}});
    press("X");
    drag({{5, 6}, {7, 7}});
    EXPECT_EQ(rows(), bare);
    EXPECT_THAT(drawing().objects,
                testing::UnorderedElementsAre(TemplateObject{"plant", {6, 6}}, TemplateObject{"desk", {7, 7}},
                                              TemplateObject{"desk", {8, 7}}));
    press("Del");
    EXPECT_TRUE(rows() == bare && drawing().objects.size() == 1);
}

TEST_F(Comfort, APastedRoomStaysOnTheCanvasAndEachCanvasKeepsItsTool) {
    openEntry("nook");
    const Strings nook = rows();
    press("Ctrl+A");
    press("Ctrl+C");
    press("Ctrl+T");
    type("den");
    press("Ctrl+A");
    press("Del");
    press("Ctrl+V");
    drag({{0, 0}});
    EXPECT_EQ(rows(), nook);

    openEntry("floor_13");
    EXPECT_EQ(window.toolbox()->tool, Tool::Select);
    openEntry("den");
    EXPECT_EQ(window.toolbox()->tool, Tool::Brush);
}

TEST_F(Comfort, MirroredStrokesAreOneStepAndMirrorTheirObjects) {
    press("Ctrl+T");
    type("hall");
    const int before = steps();
    press("Shift+X");
    press("Shift+Y");
    chooseInk("Pillar");
    drag({{5, 4}});
    EXPECT_THAT(rows(), ElementsAre("O######O", "#.O..O.#", "#......#", "#......#", "#.O..O.#", "O##DD##O"));
    press("Shift+Y");
    chooseInk("Sofa");
    press("Shift+Z");
    drag({{4, 5}});
    EXPECT_THAT(drawing().objects,
                ElementsAre(TemplateObject{"sofa", {4, 5}, Dir::East}, TemplateObject{"sofa", {9, 5}, Dir::West}));
    press("E");
    drag({{9, 6}});
    EXPECT_THAT(drawing().objects, IsEmpty());
    EXPECT_EQ(steps(), before + 3);
}

TEST_F(Comfort, The3dViewFollowsTheTemplateThatIsPainted) {
    const QImage ofLevel = picture3dOtherThan({});
    openEntry("nook");
    const QImage ofRoom = picture3dOtherThan(ofLevel);
    chooseInk("Pillar");
    pressOn({2, 2});
    const QImage inStroke = picture3dOtherThan(ofRoom);
    release();
    press("Ctrl+Z");
    EXPECT_TRUE(picture3dOtherThan(inStroke) == ofRoom);
    openEntry("floor_13");
    EXPECT_TRUE(picture3dOtherThan(ofRoom) == ofLevel);
}

TEST_F(Comfort, TheProjectIsSearchedByKindAndShowsEachTemplatesPicture) {
    const auto& tree = widget<QTreeWidget>("project_tree");
    const auto entry = [&](const char* name) { return tree.findItems(name, Qt::MatchRecursive).at(0); };
    EXPECT_NE(entry("lift")->icon(0).pixmap(34).toImage(), entry("nook")->icon(0).pixmap(34).toImage());
    press("Ctrl+P");
    QTest::keyClicks(QApplication::focusWidget(), "END");
    EXPECT_TRUE(entry("nook")->isHidden() && !entry("lift")->isHidden());
    press("Return");
    EXPECT_TRUE(window.workspace().roomTemplate()->name == "lift" && !entry("nook")->isHidden());
}

TEST_F(Comfort, TemplatesAreCopiedFromAnotherProject) {
    answerWithFile(sourcePath("resources/samples/office.oddfloor"));
    answer([this](QDialog& dialog) {
        widget<QListWidget>("templates", &dialog).findItems("atrium", Qt::MatchStartsWith).at(0)->setSelected(true);
        dialog.accept();
    });
    window.findChild<QAction*>("copy_templates")->trigger();
    EXPECT_EQ(at("templates.atrium"), office()["templates"]["atrium"].dump());
}

TEST_F(Comfort, ThePaletteRunsACommandAndTheSheetHasNoKeyTwice) {
    answer([](QDialog& dialog) { QTest::keyClicks(dialog.findChild<QLineEdit*>(), "seed nex\r"); });
    press("Ctrl+Shift+P");
    EXPECT_EQ(level().seed, 2);
    QStringList keys;
    answer([&](QDialog& dialog) {
        for (QTreeWidgetItemIterator item(dialog.findChild<QTreeWidget*>()); *item; ++item)
            if ((*item)->text(2) != "3D" && (*item)->text(2) != "Canvas") keys << (*item)->text(1).split(" or ");
        dialog.reject();
    });
    press("Ctrl+F1");
    EXPECT_TRUE(keys.contains("Ctrl+Shift+E") && keys.contains("Shift+X"));
    EXPECT_EQ(keys.removeDuplicates(), 0);
}

TEST_F(Comfort, FilesAreReopenedAndDropped) {
    startFrom("Empty");
    press("Ctrl+Shift+T");
    EXPECT_EQ(window.document().path(), file);

    ASSERT_TRUE(
        writeFolder(folder / "", {{"b.oddfloor", formatJson(minimal({"seed=8"}))}, {"cell.csv", "#D#\n#.#\n###"}}));
    dropFile(folder / "b.oddfloor");
    EXPECT_EQ(window.workspace().level()->seed, 8);
    answer([](QDialog& dialog) { dialog.accept(); });
    dropFile(folder / "cell.csv");
    EXPECT_THAT(rows(), ElementsAre("#D#", "#.#", "###"));
}

TEST_F(Comfort, PanelsAreRememberedClearedAwayAndReset) {
    widget<QDockWidget>("Problems").close();
    press("Ctrl+Q");
    MainWindow next;
    next.windowLayout().restore();
    const auto shows = [&](const char* panel) { return next.findChild<QDockWidget*>(panel)->isVisible(); };
    EXPECT_TRUE(!shows("Problems") && shows("Palette"));
    next.findChild<QAction*>("clear_view")->trigger();
    EXPECT_FALSE(shows("Palette"));
    next.findChild<QAction*>("clear_view")->trigger();
    EXPECT_TRUE(!shows("Problems") && shows("Palette"));
    next.findChild<QAction*>("reset_layout")->trigger();
    EXPECT_TRUE(shows("Problems"));
}

TEST_F(Comfort, LightColoursHaveDarkIconsThatAreSharpAtAnyScale) {
    const auto restore = qScopeGuard([] { chooseLook(false); });
    const auto inkOfIcon = [] {
        return icon("add").pixmap(QSize(20, 20), 3.0).toImage().pixelColor(30, 30).lightness();
    };
    EXPECT_GT(inkOfIcon(), 200);
    window.findChild<QAction*>("light")->trigger();
    settle();
    EXPECT_GT(window.palette().window().color().lightness(), 200);
    EXPECT_LT(inkOfIcon(), 60);
    EXPECT_EQ(icon("add").pixmap(QSize(20, 20), 3.0).width(), 60);
}

TEST_F(Comfort, EitherDecimalMarkIsTakenInAnyLocale) {
    for (const auto language : {QLocale::German, QLocale::English}) {
        window.setLocale(language);
        fillIn(widget("wall_height"), "3,5");
        EXPECT_EQ(at("levels.floor_13.wall_height"), "3.5");
        fillIn(widget("wall_height"), "4.2");
        EXPECT_EQ(at("levels.floor_13.wall_height"), "4.2");
    }
}

}  // namespace

}  // namespace oddfloor::test
