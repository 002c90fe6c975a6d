#include "core/generate/layout/slot_rules.h"

#include <algorithm>
#include <fmt/format.h>

namespace oddfloor {
namespace {

const SlotMark& markOf(const DraftRoom& room, const Door& door) {
    return room.placement.form->drawing.markAt(room.placement.toDrawing(door).tiles.origin());
}

/// That of the slot which the door meets in the room that it leads to.
std::string_view typeBeyond(const Door& door, const Storey& storey, const DraftStorey& drafted) {
    const auto other = std::ranges::find(storey.rooms, door.to, &Room::id);
    return other == storey.rooms.end() ? std::string_view()
                                       : markOf(drafted.draftRooms[other - storey.rooms.begin()], door.reversed()).type;
}

Result<void> checkRoomMarks(const Room& room, const DraftRoom& origin, const Storey& storey, const DraftStorey& drafted,
                            const LevelRules& rules) {
    for (const SlotMark& mark : origin.placement.form->drawing.marks) {
        const Place place{.path = templatePath(room.templateName) / "slots", .tile = mark.at};
        const auto isIts = [&](const Door& door) { return &markOf(origin, door) == &mark; };
        if (mark.mustOpen() && std::ranges::none_of(origin.doors, isIts))
            return failure("slot_unused", place,
                           fmt::format("No door of room {} opens at this slot, which is required.", room.id),
                           "Allow the template more turns, or require fewer of its slots.");
        // The two ends of a link's corridor are matched as it is built.
        const auto meetsOther = [&](const Door& door) {
            return isIts(door) && !(door.to.empty() && rules.traits.takesGraph) &&
                   typeBeyond(door, storey, drafted) != mark.type;
        };
        if (std::ranges::any_of(origin.doors, meetsOther))
            return failure("slots_differ", place,
                           fmt::format("This slot of room {} meets one of another type.", room.id),
                           "Give more templates a slot of its type, or allow them more turns.");
    }
    return {};
}

}  // namespace

void wallUpTypedSlots(RoomForm& form) {
    Drawing& drawing = form.drawing;
    bool losesRequired = false;
    const size_t walled = std::erase_if(drawing.marks, [&](const SlotMark& mark) {
        if (mark.type.empty()) return false;
        drawing.tiles.fill(drawing.slotsAround(mark.at), Structure::Wall);
        losesRequired = losesRequired || mark.mustOpen();
        return true;
    });
    if (walled == 0) return;
    form.slots = findDoorSlots(drawing, form.plan);
    for (Alignment& alignment : form.slots.alignments) alignment.mostDoors = losesRequired ? 0 : alignment.mostDoors;
}

Result<void> checkSlotMarks(const Draft& draft, const LevelRules& rules) {
    for (size_t number = 0; const Storey& storey : draft.level.storeys) {
        const DraftStorey& drafted = draft.storeys[number++];
        for (size_t index = 0; const Room& room : storey.rooms) {
            const DraftRoom& origin = drafted.draftRooms[index++];
            if (origin.placement.form->drawing.marks.empty() || rules.findPin(room.id)) continue;
            if (Result<void> met = checkRoomMarks(room, origin, storey, drafted, rules); !met) return met;
        }
    }
    return {};
}

void barOtherWaysIn(Draft& draft) {
    for (size_t number = 0; Storey & storey : draft.level.storeys) {
        for (size_t index = 0; const DraftRoom& origin : draft.storeys[number++].draftRooms) {
            const std::string& id = storey.rooms[index++].id;
            const auto isWayIn = [&](const Door& door) { return markOf(origin, door).wayIn; };
            if (origin.placement.form->drawing.marks.empty() || id == draft.startRoom ||
                std::ranges::none_of(origin.doors, isWayIn))
                continue;
            for (Door& door : storey.doors)
                if ((door.room == id || door.to == id) && !isWayIn(door.asOf(id)))
                    door.latch.opensFrom = door.room == id ? OpensFrom::Inside : OpensFrom::Outside;
        }
    }
}

}  // namespace oddfloor
