#include <QActionGroup>
#include <QMenuBar>
#include <QToolBar>

#include "app/editor/main_window.h"
#include "app/editor/menus.h"
#include "widgets/canvas/canvas_pane.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_glue.h"
#include "widgets/viewport/viewport.h"
#include "widgets/walk/walk_settings.h"

namespace oddfloor {
namespace {

std::optional<Location> tileUnderPointer(MainWindow& window) {
    const bool onPlan = window.canvasPane().isVisible() && window.workspace().section() == Section::Levels;
    const auto tile = onPlan ? window.canvasPane().canvas().hoveredTile() : std::nullopt;
    return tile ? Location{window.workspace().storey(), {*tile}} : window.viewport().hovered();
}

}  // namespace

void addWalkMenu(MainWindow& window) {
    Viewport& viewport = window.viewport();
    // A walk has the place of all views, and gives it back.
    const auto walk = [&window, &viewport](std::optional<Location> tile) {
        window.workspace().open(Section::Levels, std::string(window.workspace().nameIn(Section::Levels)));
        window.showViews(false, true);
        viewport.walk(tile);
    };
    QObject::connect(&viewport, &Viewport::walkEnded, &window, [&window] {
        window.findChild<QActionGroup*>("layouts")->checkedAction()->trigger();
        window.activateWindow();
        window.canvasPane().canvas().setFocus();
    });
    const QList<QAction*> walks{
        makeAction(&window,
                   {"walk",
                    tr("&Walk"),
                    {QKeySequence("W")},
                    tr("From the floor under the pointer, or else from the start. Esc leaves.")},
                   [&window, walk] { walk(tileUnderPointer(window)); }),
        makeAction(&window, {"walk_from_start", tr("Walk from the &Start"), {QKeySequence("Shift+W")}},
                   [walk] { walk({}); })};
    const auto offer = [walks, &viewport] {
        for (QAction* action : walks) action->setEnabled(viewport.canWalk());
    };
    QObject::connect(&window.preview(), &Preview::updated, &window, offer);
    offer();
    QMenu* menu = window.menuBar()->addMenu(tr("&Walk"));
    menu->addActions(walks);
    menu->addAction(makeAction(&window, {"player", tr("&Player..."), {}, tr("Size, speed and view.")},
                               [&window] { editWalkSettings(&window); }));
    window.toolBar().addSeparator();
    window.toolBar().addAction(walks.front());
}

}  // namespace oddfloor
