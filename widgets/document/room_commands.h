#pragma once

#include "widgets/document/preview.h"

namespace oddfloor {

/// What the designer does to the workspace's level and its selected room, other than by a stroke. Each is one undo
/// step.
class RoomCommands {
public:
    RoomCommands(Workspace& workspace, const Preview& preview) : workspace_(workspace), preview_(preview) {}

    bool isKept() const { return workspace_.level() && workspace_.level()->kept; }
    bool isPinned() const {
        return !isKept() && workspace_.level() && workspace_.level()->findPin(workspace_.selectedRoom());
    }
    bool canPin() const { return !isKept() && preview_.pinFor(workspace_.selectedRoom()); }

    void togglePin() const;
    /// These pin a generated room. A kept one can only be turned.
    void turn(Transform transform) const;
    void chooseNewDoors() const;
    void swapTemplate(const std::string& name) const;
    /// Pins a new room, or adds one to a kept level.
    void addRoom(const std::string& templateName, Point tile) const;

    /// Fails if the rules give no level to keep.
    Result<void> keepLevel() const;
    void releaseLevel() const;
    bool isAnyOutdated() const;
    /// These return the conflicts. All includes the level's themes and kinds of object.
    Problems updateSelected() const;
    Problems updateAll() const;
    void deleteKeptRoom() const;

private:
    void changeKept(const QString& title, const std::function<void(KeptLevel&)>& change) const;
    void changePin(const QString& title, const std::function<Pin(Pin)>& change) const;

    Workspace& workspace_;
    const Preview& preview_;
};

}  // namespace oddfloor
