#pragma once

#include <QFileSystemWatcher>
#include <QFrame>
#include <QTimer>

#include "widgets/document/workspace.h"

class QAbstractButton;
class QLabel;

namespace oddfloor {

/// Follows the project's file. A change is loaded at once unless there are unsaved edits; then this bar appears and
/// asks.
class DiskWatch : public QFrame {
    Q_OBJECT

public:
    explicit DiskWatch(Workspace& workspace);

private:
    void follow();
    void look();
    void reload();
    void merge();

    Workspace& workspace_;
    QFileSystemWatcher watcher_;
    QTimer calm_;
    QLabel* message_;
    QAbstractButton* merge_ = nullptr;
    QAbstractButton* reload_ = nullptr;
    /// What the file held when the designer chose to go on with their own version.
    std::optional<std::string> dismissed_;
};

}  // namespace oddfloor
