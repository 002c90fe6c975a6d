#pragma once

#include <QObject>

class QMainWindow;
class QMenu;

namespace oddfloor {

/// The window's size and the arrangement of its panels, from one run to the next.
class WindowLayout : public QObject {
public:
    /// The panels must be where a reset is to put them.
    explicit WindowLayout(QMainWindow& window);

    /// Shows the window as it was left, or else maximised.
    void restore();
    void save() const;

    /// Hiding the panels, and the reset. Tab does the first while `canvases` has the keyboard.
    void addCommands(QMenu& menu, const QList<QWidget*>& canvases);

private:
    void togglePanels();

    QMainWindow& window_;
    QByteArray usual_;
    /// Empty unless the panels are cleared away.
    QByteArray beforeHiding_;
};

}  // namespace oddfloor
