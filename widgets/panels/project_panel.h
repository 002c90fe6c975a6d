#pragma once

#include <QWidget>

#include "widgets/document/preview.h"

class QMenu;
class QTreeWidget;
class QTreeWidgetItem;

namespace oddfloor {

/// Lists the project's levels and templates, to open, add, duplicate, rename and delete them.
class ProjectPanel : public QWidget {
    Q_OBJECT

public:
    ProjectPanel(Workspace& workspace, const Preview& preview);

    /// What the panel does, for a menu.
    QList<QAction*> commands() const { return addActions_ + entryActions_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void removeOpenEntry();
    void makeActions();
    void display();
    void displayEntry(QTreeWidgetItem& item, Section section, const std::string& name);
    /// `add` returns the name of the entry that it made, which is then opened.
    void addEntry(Section section, const QString& title, const std::function<std::string(Json&)>& add);
    void startRenaming();
    void rename(Section section, const std::string& name, const std::string& newName);

    Workspace& workspace_;
    const Preview& preview_;
    QTreeWidget* tree_;
    QList<QAction*> addActions_;
    QList<QAction*> entryActions_;
    bool displaying_ = false;
};

}  // namespace oddfloor
