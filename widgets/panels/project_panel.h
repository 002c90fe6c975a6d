#pragma once

#include <QWidget>

#include "widgets/document/preview.h"

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace oddfloor {

/// Lists the project's levels and templates, to open, add, duplicate, rename and delete them.
class ProjectPanel : public QWidget {
    Q_OBJECT

public:
    ProjectPanel(Workspace& workspace, const Preview& preview);

    /// What the panel does, for a menu.
    QList<QAction*> commands() const { return addActions_ + entryActions_ << find_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void removeOpenEntry();
    void makeActions();
    void display();
    void displayEntry(QTreeWidgetItem& item, Section section, const std::string& name);
    void displayIcon(QTreeWidgetItem& item, const RoomTemplate* room, const QString& iconName);
    void openFirstMatch();
    /// `add` returns the name of the entry that it made, which is then opened.
    void addEntry(Section section, const QString& title, const std::function<std::string(Json&)>& add);
    void startRenaming();
    void rename(Section section, const std::string& name, const std::string& newName);

    Workspace& workspace_;
    const Preview& preview_;
    QTreeWidget* tree_;
    QLineEdit* search_;
    QAction* find_ = nullptr;
    QList<QAction*> addActions_;
    QList<QAction*> entryActions_;
    bool displaying_ = false;
    /// What each thumbnail shows, so that only those that change are drawn again.
    std::map<const QTreeWidgetItem*, std::pair<QString, Json>> drawn_;
};

}  // namespace oddfloor
