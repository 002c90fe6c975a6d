#include "widgets/document/room_commands.h"

#include "core/base/json.h"
#include "core/edit/kept/hand_edits.h"
#include "core/edit/kept/keep.h"
#include "core/edit/kept/kept_seams.h"
#include "core/edit/pins.h"
#include "core/level/level_json.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

void RoomCommands::changePin(const QString& title, const std::function<Pin(Pin)>& change) const {
    if (!canPin()) return;
    const Pin pin = change(*preview_.pinFor(workspace_.selectedRoom()));
    workspace_.document().edit(title, [&](Json& document) { writePin(document, workspace_.level()->name, pin); });
}

void RoomCommands::togglePin() const {
    if (!isPinned()) return changePin(tr("pin room"), [](Pin pin) { return pin; });
    workspace_.document().edit(tr("unpin room"), [&](Json& document) {
        removePin(document, workspace_.level()->name, workspace_.selectedRoom());
    });
}

void RoomCommands::turn(Transform transform) const {
    if (isKept())
        return changeKept(tr("turn room"),
                          [&](KeptLevel& kept) { turnRoom(kept, workspace_.selectedRoom(), transform); });
    changePin(tr("turn room"), [&](Pin pin) { return turnedPin(workspace_.project(), std::move(pin), transform); });
}

void RoomCommands::chooseNewDoors() const {
    changePin(tr("new doors"), [&](Pin pin) { return pinWithNewDoors(workspace_.project(), std::move(pin)); });
}

void RoomCommands::swapTemplate(const std::string& name) const {
    changePin(tr("swap template"),
              [&](Pin pin) { return pinWithTemplate(workspace_.project(), std::move(pin), name); });
}

void RoomCommands::addRoom(const std::string& templateName, Point tile) const {
    const auto project = workspace_.document().snapshot();
    const LevelRules* level = workspace_.level();
    const RoomTemplate* room = project->findTemplate(templateName);
    if (!level || !room || !room->isRoom()) return;
    if (!isKept() && !level->traits.takesPins) {
        Q_EMIT workspace_.announced(tr("This method has no pins. Keep the level (Ctrl+K) to add rooms by hand."));
        return;
    }
    if (!isKept() && isEntranceKind(room->kind)) {
        Q_EMIT workspace_.announced(
            tr("The method places the entrance. To choose this template for it, click Use in This Level."));
        return;
    }
    std::vector<std::string> taken;
    if (preview_.shown() && (isKept() || room->kind != kEndKind))
        for (const auto& other : everyOf(preview_.shown()->level, &Storey::rooms)) taken.push_back(other->id);
    Pin pin = newPin(*project, *level, *room, tile, taken);
    pin.storey = workspace_.storey();
    workspace_.document().edit(tr("add room"), [&](Json& document) {
        if (isKept())
            editKept(document, level->name, [&](KeptLevel& kept) { oddfloor::addRoom(kept, *project, pin); });
        else
            writePin(document, level->name, pin);
    });
    workspace_.selectRoom(pin.id);
}

Result<void> RoomCommands::keepLevel() const {
    const Outcome outcome =
        generate(workspace_.project(), *workspace_.level(), workspace_.level()->seed, {.wantsPins = true});
    if (!outcome.ok()) return tl::unexpected(outcome.firstError());
    workspace_.document().edit(tr("keep level"), [&](Json& document) {
        setAt(document, workspace_.levelPath() / "kept", toJson(keep(workspace_.project(), outcome)));
    });
    return {};
}

void RoomCommands::releaseLevel() const {
    workspace_.document().edit(tr("release level"),
                               [&](Json& document) { eraseAt(document, workspace_.levelPath() / "kept"); });
}

void RoomCommands::changeKept(const QString& title, const std::function<void(KeptLevel&)>& change) const {
    workspace_.document().edit(title, [&](Json& document) { editKept(document, workspace_.level()->name, change); });
}

Problems RoomCommands::updateSelected() const {
    Problems conflicts;
    changeKept(tr("update room"),
               [&](KeptLevel& kept) { conflicts = updateRoom(workspace_.project(), kept, workspace_.selectedRoom()); });
    return conflicts;
}

Problems RoomCommands::updateAll() const {
    Problems conflicts;
    changeKept(tr("update all"), [&](KeptLevel& kept) {
        updateLooks(workspace_.project(), kept.level);
        for (const std::string& id : outdatedRooms(workspace_.project(), kept))
            append(conflicts, updateRoom(workspace_.project(), kept, id));
    });
    return conflicts;
}

bool RoomCommands::isAnyOutdated() const {
    return isKept() && (!preview_.outdated().empty() ||
                        !outdatedLooks(workspace_.project(), workspace_.level()->kept->level).empty());
}

void RoomCommands::deleteKeptRoom() const {
    changeKept(tr("delete"), [&](KeptLevel& kept) {
        removeSeam(kept.level, workspace_.selectedRoom());
        if (const auto room = firstOf(kept.level, &Storey::rooms, workspace_.selectedRoom(), &Room::id))
            removePart(kept.level, {Part::Kind::Room, room->storey,
                                    static_cast<size_t>(room->item - kept.level.storeys[room->storey].rooms.data())});
    });
    workspace_.selectRoom({});
}

}  // namespace oddfloor
