#include <QActionGroup>
#include <QDockWidget>
#include <QMenuBar>
#include <QSettings>
#include <QToolBar>

#include "app/editor/look.h"
#include "app/editor/main_window.h"
#include "app/editor/menus.h"
#include "app/editor/window_layout.h"
#include "widgets/canvas/canvas.h"
#include "widgets/canvas/canvas_pane.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_glue.h"
#include "widgets/viewport/viewport.h"

namespace oddfloor {
namespace {

constexpr double kZoomStep = 1.4;

QList<QAction*> makeLayoutActions(MainWindow& window) {
    auto* group = new QActionGroup(&window);
    group->setObjectName("layouts");
    const auto add = [&](const ActionSpec& spec, bool canvas, bool viewport) {
        QAction* action = group->addAction(makeAction(&window, spec, [&window, canvas, viewport] {
            // So that the rules are beside the seeds.
            if (Workspace& workspace = window.workspace(); !canvas && !viewport)
                workspace.open(Section::Levels, std::string(workspace.nameIn(Section::Levels)));
            window.showViews(canvas, viewport);
        }));
        action->setCheckable(true);
        action->setChecked(canvas && viewport);
    };
    add({"view_2d", tr("Canvas &Only"), {tr("F5")}}, true, false);
    add({"view_both", tr("Canvas &and 3D"), {tr("F6")}}, true, true);
    add({"view_3d", tr("&3D Only"), {tr("F7")}}, false, true);
    add({"view_seeds", tr("Many &Seeds"), {tr("F8")}, tr("Sweep, search and compare what the rules can produce.")},
        false, false);
    return group->actions();
}

/// A switch of the toolbox that is remembered from one run to the next.
QAction* makeSwitch(MainWindow& window, const ActionSpec& spec, bool Toolbox::State::*member) {
    Toolbox& toolbox = window.toolbox();
    const QString key = "canvas/" + spec.name;
    toolbox.set(member, QSettings().value(key, toolbox.get(member)).toBool());
    QAction* action = makeAction(&window, spec, [&toolbox, member, key] {
        toolbox.set(member, !toolbox.get(member));
        QSettings().setValue(key, toolbox.get(member));
    });
    action->setCheckable(true);
    action->setChecked(toolbox.get(member));
    return action;
}

QList<QAction*> makeGuideSwitches(MainWindow& window) {
    const auto add = [&window](Guide guide, const QString& text, const QString& help) {
        const QString name = qs(nameOf(guide));
        const auto show = [&window, guide, name](bool shown) {
            PlanView view = window.preview().view();
            shown ? view.guides.add(guide) : view.guides.remove(guide);
            window.preview().setView(view);
            QSettings().setValue("guides/" + name, shown);
        };
        QAction* action = makeAction(&window, {name, text, {}, help}, [] {});
        action->setCheckable(true);
        action->setChecked(kUsualGuides.has(guide));
        QObject::connect(action, &QAction::toggled, &window, show);
        action->setChecked(QSettings().value("guides/" + name, kUsualGuides.has(guide)).toBool());
        return action;
    };
    return {add(Guide::Route, tr("Show &Route"), tr("The shortest way from the start to the exit.")),
            add(Guide::Believed, tr("Show Route as Belie&ved"),
                tr("On the plan, the route as a player would map it who noticed no jump.")),
            add(Guide::Triggers, tr("Show &Triggers and Links"), tr("Red leads onward and blue leads back.")),
            add(Guide::Illusions, tr("Show I&llusion Spaces"),
                tr("What seams lead through, beside the level: rings, annexes and rooms.")),
            add(Guide::Patrols, tr("Show &Patrols"),
                tr("The rounds of guards, with waypoints and the spots that have no trap.")),
            add(Guide::Noise, tr("Show Nois&e"), tr("How far each loose prop is heard, and by which patrols."))};
}

}  // namespace

void addViewMenu(MainWindow& window) {
    const CanvasPane& pane = window.canvasPane();
    QMenu* menu = window.menuBar()->addMenu(tr("&View"));
    const QList<QAction*> layouts = makeLayoutActions(window);
    menu->addActions(layouts);
    menu->addSeparator();
    QAction* fit = makeAction(&window, {"fit", tr("Fit in &View"), {tr("Ctrl+/")}}, [&pane] { pane.canvas().fit(); });
    menu->addActions(
        {makeAction(&window, {"zoom_in", tr("Zoom &In"), {tr("Ctrl++"), tr("Ctrl+=")}},
                    [&pane] { pane.canvas().zoomBy(kZoomStep); }),
         makeAction(&window, {"zoom_out", tr("Zoom O&ut"), {tr("Ctrl+-")}},
                    [&pane] { pane.canvas().zoomBy(1 / kZoomStep); }),
         makeAction(&window, {"zoom_reset", tr("&Normal Size"), {tr("Ctrl+0")}},
                    [&pane] { pane.canvas().resetZoom(); }),
         fit, makeSwitch(window, {"grid", tr("Show &Grid"), {tr("Ctrl+G")}}, &Toolbox::State::showGrid),
         makeSwitch(window,
                    {"wheel_zooms", tr("&Wheel Zooms"), {}, tr("Otherwise the wheel scrolls, and Ctrl+wheel zooms.")},
                    &Toolbox::State::wheelZooms)});
    menu->addSeparator();
    Workspace& workspace = window.workspace();
    menu->addActions({makeAction(&window, {"storey_up", tr("Storey A&bove"), {tr("Ctrl+PgUp")}},
                                 [&workspace] { workspace.showStorey(workspace.storey() + 1); }),
                      makeAction(&window, {"storey_down", tr("Storey B&elow"), {tr("Ctrl+PgDown")}},
                                 [&workspace] { workspace.showStorey(workspace.storey() - 1); })});
    menu->addSeparator();
    const QList<QAction*> guides = makeGuideSwitches(window);
    menu->addActions(guides);
    menu->addActions(window.viewport().commands());
    menu->addSeparator();
    for (const QDockWidget* dock : window.findChildren<QDockWidget*>()) menu->addAction(dock->toggleViewAction());
    QList<QWidget*> canvases;
    for (Canvas* canvas : pane.findChildren<Canvas*>()) canvases << canvas;
    window.windowLayout().addCommands(*menu, canvases);
    QAction* light = makeAction(&window, {"light", tr("Light Colo&urs")}, [] { chooseLook(!isLookLight()); });
    light->setCheckable(true);
    light->setChecked(isLookLight());
    menu->addAction(light);

    window.toolBar().addSeparator();
    window.toolBar().addAction(fit);
    window.toolBar().addActions(layouts);
    window.viewport().addToBar(guides);
}

}  // namespace oddfloor
