#pragma once

class QAction;
class QMenu;

namespace oddfloor {

class MainWindow;

/// Adds the commands that export and import to the File menu. Returns the one for the tool bar.
QAction* addExchangeCommands(MainWindow& window, QMenu& menu);

}  // namespace oddfloor
