#pragma once

#include <QList>

#include "core/base/transform.h"

class QAction;
class QMenu;

namespace oddfloor {

class MainWindow;

/// Cut, copy, paste and select, on the painted template that is on the canvas.
QList<QAction*> makeClipboardCommands(MainWindow& window);

/// The mirrors, and the stamps that are stored under the digits.
void addStampCommands(MainWindow& window, QMenu& menu);

/// Each returns whether there were selected tiles to do it to.
bool deleteSelectedTiles(MainWindow& window);
bool turnSelectedTiles(MainWindow& window, Transform turn);

}  // namespace oddfloor
