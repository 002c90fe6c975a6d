#pragma once

#include <QListWidget>

#include "widgets/document/preview.h"

namespace oddfloor {

/// Lists the project's problems. Clicking one goes to its place.
class ProblemsPanel : public QListWidget {
    Q_OBJECT

public:
    ProblemsPanel(Workspace& workspace, const Preview& preview);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void display(const Problems& problems);
    const Problem* problemOf(const QListWidgetItem* item) const;

    Workspace& workspace_;
    Problems problems_;
};

}  // namespace oddfloor
