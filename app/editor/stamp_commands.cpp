#include "app/editor/stamp_commands.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QToolBar>

#include "app/editor/main_window.h"
#include "core/edit/clipboard.h"
#include "core/edit/painting.h"
#include "core/edit/stamps.h"
#include "widgets/canvas/subject.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

/// Null unless one is on the canvas.
const RoomTemplate* paintedTemplate(const Workspace& workspace) {
    const RoomTemplate* room = workspace.section() == Section::Templates ? workspace.roomTemplate() : nullptr;
    return room && !room->drawing.tiles.bounds().empty() ? room : nullptr;
}

void editDrawing(Workspace& workspace, const QString& title, const DrawingEdit& edit) {
    workspace.document().edit(
        title, [&](Json& document) { editTemplate(document, workspace.nameIn(Section::Templates), edit); });
}

void copy(const Workspace& workspace) {
    const Drawing& drawing = workspace.roomTemplate()->drawing;
    QApplication::clipboard()->setText(qs(copyStamp(
        stampOf(drawing, workspace.selectedTiles(), workspace.project().catalog), workspace.document().json())));
}

void paste(MainWindow& window) {
    Workspace& workspace = window.workspace();
    const std::string text = QApplication::clipboard()->text().toStdString();
    const std::optional<Drawing> stamp = parseStamp(text);
    if (!stamp)
        return Q_EMIT workspace.announced(tr("The clipboard holds no tiles. Select some with R, and copy them."));
    const Rect canvas = workspace.roomTemplate()->drawing.tiles.bounds();
    workspace.document().edit(tr("make ready to paste"), [&](Json& document) {
        addKindsOfStamp(document, text);
        resizeTemplate(document, workspace.nameIn(Section::Templates), canvas.united(stamp->tiles.bounds()).size(), {});
    });
    workspace.selectTiles({});
    window.toolbox().takeUp(*stamp);
    Q_EMIT workspace.announced(tr("Click to put it down. Z turns it, and X and Y flip it."));
}

QAction* makeMirror(MainWindow& window, const ActionSpec& spec, bool Toolbox::State::*member) {
    Toolbox& toolbox = window.toolbox();
    QAction* action = makeAction(&window, spec, [&toolbox, member] { toolbox.set(member, !toolbox.get(member)); });
    action->setCheckable(true);
    window.toolBar().addAction(action);
    return action;
}

}  // namespace

QList<QAction*> makeClipboardCommands(MainWindow& window) {
    Workspace& workspace = window.workspace();
    const QList<QAction*> onSelection{
        makeAction(&window, {"cut", tr("Cu&t"), {tr("Ctrl+X")}},
                   [&] {
                       copy(workspace);
                       deleteSelectedTiles(window);
                   }),
        makeAction(&window, {"copy", tr("&Copy"), {tr("Ctrl+C")}}, [&] { copy(workspace); }),
        makeAction(&window, {"select_none", tr("Select Non&e"), {tr("Ctrl+Shift+A")}},
                   [&] { workspace.selectTiles({}); })};
    const QList<QAction*> onTemplate{
        makeAction(&window, {"paste", tr("&Paste"), {tr("Ctrl+V")}, tr("Takes up the copied tiles as a stamp.")},
                   [&] { paste(window); }),
        makeAction(&window, {"select_all", tr("Select &All"), {tr("Ctrl+A")}}, [&] {
            window.toolbox().set(&Toolbox::State::tool, Tool::Marquee);
            workspace.selectTiles(workspace.roomTemplate()->drawing.tiles.extent());
        })};
    const auto offer = [=, &workspace] {
        for (QAction* action : onSelection)
            action->setEnabled(paintedTemplate(workspace) && !workspace.selectedTiles().empty());
        for (QAction* action : onTemplate) action->setEnabled(paintedTemplate(workspace));
    };
    QObject::connect(&workspace, &Workspace::changed, &window, offer);
    offer();
    return onSelection.first(2) + onTemplate + onSelection.last(1);
}

void addStampCommands(MainWindow& window, QMenu& menu) {
    menu.addActions({makeMirror(window,
                                {"mirror_x",
                                 tr("Paint Mirrored &East-West"),
                                 {tr("Shift+X")},
                                 tr("About the middle of the template's painted tiles.")},
                                &Toolbox::State::mirrorX),
                     makeMirror(window,
                                {"mirror_y",
                                 tr("Paint Mirrored N&orth-South"),
                                 {tr("Shift+Y")},
                                 tr("About the middle of the template's painted tiles.")},
                                &Toolbox::State::mirrorY)});
    QMenu* stamps = menu.addMenu(tr("Stored St&amps"));
    Toolbox& toolbox = window.toolbox();
    for (int digit = 1; digit <= 9; ++digit) {
        const auto stored = std::make_shared<Ink>();
        const QString number = QString::number(digit);
        QAction* recall = makeAction(&window, {"recall_" + number, tr("Take Up Stamp %1").arg(digit), {number}},
                                     [&toolbox, stored] { toolbox.dipInto(&Toolbox::State::templateInk, *stored); });
        recall->setEnabled(false);
        stamps->addActions(
            {makeAction(&window, {"store_" + number, tr("Store as Stamp %1").arg(digit), {"Ctrl+" + number}},
                        [=, &toolbox, &window] {
                            *stored = toolbox->templateInk;
                            recall->setEnabled(true);
                            Q_EMIT window.workspace().announced(tr("Press %1 to take it up again").arg(number));
                        }),
             recall});
    }
}

bool deleteSelectedTiles(MainWindow& window) {
    Workspace& workspace = window.workspace();
    if (!paintedTemplate(workspace) || workspace.selectedTiles().empty()) return false;
    editDrawing(workspace, tr("delete tiles"),
                [&](Drawing& drawing) { clearArea(drawing, workspace.selectedTiles(), workspace.project().catalog); });
    return true;
}

bool turnSelectedTiles(MainWindow& window, Transform turn) {
    Workspace& workspace = window.workspace();
    const Rect area = workspace.selectedTiles();
    if (!paintedTemplate(workspace) || area.empty() || window.toolbox()->tool != Tool::Marquee) return false;
    const Size size = transformed(area.size(), turn);
    const Rect canvas = workspace.roomTemplate()->drawing.tiles.bounds();
    const Rect after = keptWithin(
        Rect::at(area.origin() + Point{(area.width - size.width) / 2, (area.height - size.height) / 2}, size), canvas);
    if (!canvas.contains(after)) {
        Q_EMIT workspace.announced(tr("Turned, it would not fit on the canvas. Resize that in the Inspector."));
        return true;
    }
    Floating tiles = workspace.floatingTiles();
    tiles.stamp = transformed(tiles.stamp, turn, workspace.project().catalog);
    tiles.at = after.origin();
    editDrawing(workspace, tr("turn tiles"),
                [&](Drawing& drawing) { drawing = tiles.putDown(workspace.project().catalog); });
    const Catalog& catalog = workspace.project().catalog;
    if (const auto gone = displacedBetween(tiles.ground, tiles.putDown(catalog), catalog); !gone.empty())
        Q_EMIT workspace.announced(removalMessage(gone));
    workspace.selectFloating(std::move(tiles));
    return true;
}

}  // namespace oddfloor
