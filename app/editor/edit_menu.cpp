#include <QMenuBar>
#include <QToolBar>

#include "app/editor/main_window.h"
#include "app/editor/menus.h"
#include "app/editor/stamp_commands.h"
#include "core/base/json.h"
#include "core/edit/methods/boxes.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

QAction* withKeys(QAction* action, const QString& name, const QList<QKeySequence>& keys) {
    action->setObjectName(name);
    action->setIcon(icon(name));
    action->setShortcuts(keys);
    return action;
}

}  // namespace

void addEditMenu(MainWindow& window, const QList<QAction*>& projectCommands) {
    QUndoStack& history = window.document().history();
    const QList<QAction*> steps{
        withKeys(history.createUndoAction(&window), "undo", {QKeySequence("Ctrl+Z")}),
        withKeys(history.createRedoAction(&window), "redo", {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")})};
    QMenu* menu = window.menuBar()->addMenu(tr("&Edit"));
    menu->addActions(steps);
    menu->addSeparator();
    menu->addActions(makeClipboardCommands(window));
    menu->addSeparator();
    menu->addActions(projectCommands);
    menu->addSeparator();

    Workspace& workspace = window.workspace();
    QAction* remove =
        makeAction(&window, {"delete_object", tr("Delete Selecti&on"), {QKeySequence::Delete}}, [&window, &workspace] {
            if (deleteSelectedTiles(window)) return;
            if (workspace.section() == Section::Levels)
                return workspace.document().edit(tr("delete box"), [&](Json& document) {
                    removeBox(document, workspace.level()->name, workspace.selectedRoom());
                });
            workspace.document().edit(tr("delete object"),
                                      [&](Json& document) { eraseAt(document, workspace.selectedObjectPath()); });
        });
    remove->setEnabled(false);
    QObject::connect(&workspace, &Workspace::changed, remove, [&workspace, remove] {
        remove->setEnabled(workspace.section() == Section::Levels
                               ? workspace.selectedBox() != nullptr
                               : workspace.selectedObject() || !workspace.selectedTiles().empty());
    });
    menu->addAction(remove);

    window.toolBar().addSeparator();
    window.toolBar().addActions(steps);
}

}  // namespace oddfloor
