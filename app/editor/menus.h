#pragma once

#include <QList>

class QAction;

// Each adds a menu to the window, and its share of the tool bar.
namespace oddfloor {

class Explorer;
class MainWindow;

void addEditMenu(MainWindow& window, const QList<QAction*>& projectCommands);
void addToolsMenu(MainWindow& window);
void addLevelMenu(MainWindow& window, const QList<QAction*>& handCommands);
void addLibraryMenu(MainWindow& window);
void addSeedMenu(MainWindow& window);
void addViewMenu(MainWindow& window);
void addWalkMenu(MainWindow& window);
void addHelpMenu(MainWindow& window);

/// With its seeds opened, walked and exported by the commands of those menus.
Explorer* makeExplorer(MainWindow& window);

}  // namespace oddfloor
