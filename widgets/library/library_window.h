#pragma once

#include <QDialog>

#include "widgets/document/preview.h"

class QTabWidget;

namespace oddfloor {

/// Edits the project's factions, kinds of object and themes. It stays open beside the main window, and each change is
/// an undo step that shows there at once.
class LibraryWindow : public QDialog {
    Q_OBJECT

public:
    LibraryWindow(Workspace& workspace, const Preview& preview, QWidget* parent);

    void present(Referent page);

private:
    QTabWidget* pages_;
};

}  // namespace oddfloor
