#pragma once

#include <QWidget>

#include "widgets/document/idle_check.h"

class QListWidget;

namespace oddfloor {

/// Lists the project's problems. Clicking one goes to its place, and the buttons beside the list mend it.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(Workspace& workspace, const Preview& preview);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void gather(const Preview& preview);
    void display(const Problems& problems);
    /// Null if there is none.
    const Problem* current() const;
    void offerFixes();

    Workspace& workspace_;
    QListWidget* list_;
    QWidget* fixes_;
    Problems problems_;
    IdleCheck idleCheck_;
};

}  // namespace oddfloor
