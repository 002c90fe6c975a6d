#pragma once

class QMainWindow;

namespace oddfloor {

// Both list what the window's menus hold, so neither can fall behind them.

/// Searches the enabled commands, and runs the one that is chosen.
void showCommandPalette(QMainWindow& window);

/// Every command with its keys, and what the mouse does.
void showShortcutSheet(QMainWindow& window);

}  // namespace oddfloor
