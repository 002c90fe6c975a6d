#pragma once

#include <QWidget>

#include "widgets/document/room_commands.h"

class QComboBox;
class QLabel;

namespace oddfloor {

/// Keeps or releases the level, and pins, turns, swaps or updates its selected room.
class HandControl : public QWidget {
    Q_OBJECT

public:
    HandControl(Workspace& workspace, const Preview& preview);

    /// For a menu.
    QList<QAction*> commands() const {
        return {keep_, release_, updateAll_, pin_, turn_, mirror_, doors_, update_, delete_};
    }

private:
    void makeActions();
    void keep();
    void release();
    void reportUpdate(const Problems& conflicts);
    void display();
    void displayRoom();
    void listTemplates();

    Workspace& workspace_;
    const Preview& preview_;
    RoomCommands commands_;
    QAction* keep_ = nullptr;
    QAction* release_ = nullptr;
    QAction* updateAll_ = nullptr;
    QAction* pin_ = nullptr;
    QAction* turn_ = nullptr;
    QAction* mirror_ = nullptr;
    QAction* doors_ = nullptr;
    QAction* update_ = nullptr;
    QAction* delete_ = nullptr;
    QLabel* note_;
    QComboBox* template_;
};

}  // namespace oddfloor
