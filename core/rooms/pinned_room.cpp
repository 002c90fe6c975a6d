#include "core/rooms/pinned_room.h"

namespace oddfloor {

Drawing uneditedDrawing(const RoomTemplate& room, const Pin& pin, const Catalog& catalog) {
    return settledDrawing(formOf(room, catalog, pin.bays), catalog, furnitureKey(pin.seed, pin.id));
}

Drawing editedDrawing(const RoomTemplate& room, const Pin& pin, const Catalog& catalog) {
    return pin.edits.appliedTo(uneditedDrawing(room, pin, catalog));
}

std::optional<PinnedRoom> resolvePin(const Project& project, const Pin& pin) {
    PinnedRoom pinned{&pin, project.findTemplate(pin.templateName)};
    if (!pinned.room) return {};
    RoomForm form = makeForm(editedDrawing(*pinned.room, pin, project.catalog), project.catalog);
    // Its markers and enemies stay where they were, clear of the furniture that it might have had.
    if (pin.isAsGenerated()) {
        RoomForm unsettled = formOf(*pinned.room, project.catalog, pin.bays);
        if (unsettled.furnishing) unsettled = withBlocks(unsettled, project.catalog, furnitureKey(pin.seed, pin.id));
        form.plan = std::move(unsettled.plan);
        form.middle = unsettled.middle;
    }
    pinned.form = std::make_shared<RoomForm>(std::move(form));
    if (pinned.form->drawing.tiles.extent().empty()) return {};
    pinned.placement = cellPlacementAt(*pinned.form, pin.turn, pin.at);
    const Alignment& alignment = *pinned.placement.alignment;
    for (const Point slot : pin.doors) {
        const auto door = std::ranges::find(alignment.doors, slot + alignment.offset,
                                            [](const Door& one) { return one.tiles.origin(); });
        if (door != alignment.doors.end() &&
            std::ranges::none_of(pinned.doors, [&](const Door& other) { return doorsTouch(*door, other); }))
            pinned.doors.push_back(*door);
        else
            pinned.lostDoors.push_back(slot);
    }
    return pinned;
}

Pin pinOf(const std::string& id, const std::string& templateName, const Placement& placement,
          std::span<const Door> doors, Seed seed) {
    Pin pin{.id = id,
            .templateName = templateName,
            .at = placement.at,
            .turn = placement.transform,
            .seed = seed,
            .bays = placement.form->bays};
    for (const Door& door : doors) pin.doors.push_back(placement.toDrawing(door).tiles.origin());
    return pin;
}

std::vector<const Pin*> pinsOfKind(const Project& project, const LevelRules& rules, std::string_view kind) {
    std::vector<const Pin*> pins;
    for (const Pin& pin : rules.pins)
        if (const RoomTemplate* room = project.findTemplate(pin.templateName); room && room->kind == kind)
            pins.push_back(&pin);
    return pins;
}

int roomsBoundBy(const Project& project, const LevelRules& rules, const RoomRule& rule) {
    const std::vector<const Pin*> pins = pinsOfKind(project, rules, rule.kind);
    const auto isUnpinned = [&](const std::string& name) {
        return std::ranges::count(pins, name, &Pin::templateName) == 0;
    };
    return static_cast<int>(std::ssize(pins) + std::ranges::count_if(rule.require, isUnpinned));
}

}  // namespace oddfloor
