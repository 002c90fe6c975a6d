#include <QMenuBar>

#include "app/editor/main_window.h"
#include "app/editor/menus.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

void addLevelMenu(MainWindow& window, const QList<QAction*>& handCommands) {
    window.menuBar()->addMenu(tr("&Level"))->addActions(handCommands);
}

}  // namespace oddfloor
