#include "core/edit/pins.h"

#include "core/base/json.h"
#include "core/generate/layout/draft_rooms.h"
#include "core/project/pin_json.h"
#include "core/project/project_json.h"
#include "core/rooms/pinned_room.h"

namespace oddfloor {
namespace {

Point middleOf(const PinnedRoom& pinned) {
    return pinned.placement.toLevel(pinned.form->drawing.tiles.extent()).middle();
}

/// By whole cells, so that its doors stay lined up.
Pin centredOn(const Project& project, Pin pin, Point tile) {
    if (const auto pinned = resolvePin(project, pin))
        pin.at = pin.at + cellOf(tile - middleOf(*pinned)) * kTilesPerCell;
    return pin;
}

Pin withDoors(const Project& project, Pin pin, int count, int variation) {
    const auto pinned = resolvePin(project, pin);
    if (!pinned) return pin;
    Random random(StreamKey(pin.seed) / "new doors" / pin.id / variation);
    count = std::min(std::max(count, 1), pinned->form->slots.mostDoors());
    std::vector<const Alignment*> alignments;
    for (const Alignment& alignment : pinned->form->slots.alignments)
        if (alignment.mostDoors >= count) alignments.push_back(&alignment);
    CellPlacement placement = pinned->placement;
    placement.alignment = random.pick(alignments);
    const Pin fresh = pinOf(pin.id, pin.templateName, placement.inTiles(),
                            placement.toLevel(chooseDoors(*placement.alignment, count, random)), pin.seed);
    pin.at = fresh.at;
    pin.doors = fresh.doors;
    return pin;
}

}  // namespace

void writePin(Json& document, const std::string& level, const Pin& pin) {
    setAt(document, pinPath(level, pin.id), toJson(pin));
    std::vector<JsonPath> entries{levelPath(level)};
    for (const Json& other : *find(document, levelPath(level) / "pins"))
        if (const Json* name = find(other, {"template"}); name && name->is_string())
            entries.push_back(templatePath(name->get<std::string>()));
    const Project project = readPartOf(document, entries);
    const LevelRules& rules = *project.findLevel(level);
    for (const RoomRule& rule : rules.rooms) {
        const int needed = roomsBoundBy(project, rules, rule);
        if (needed > rule.count.most && !isUnaskedKind(rule.kind))
            setAt(document, roomRulePath(level, rule.kind) / "count", needed);
    }
}

void removePin(Json& document, const std::string& level, const std::string& id) {
    eraseAt(document, pinPath(level, id));
    if (keysAt(document, levelPath(level) / "pins").empty()) eraseAt(document, levelPath(level) / "pins");
}

Pin newPin(const Project& project, const LevelRules& rules, const RoomTemplate& room, Point tile,
           const std::vector<std::string>& taken) {
    Pin pin{.templateName = room.name, .seed = rules.seed};
    for (int ordinal = 1; pin.id.empty() || rules.findPin(pin.id) || std::ranges::count(taken, pin.id) > 0; ++ordinal)
        pin.id = roomId(room.kind, ordinal);
    while (!room.turns.has(pin.turn)) pin.turn = static_cast<Transform>(static_cast<int>(pin.turn) + 1);
    const auto rule = std::ranges::find(rules.rooms, room.kind, &RoomRule::kind);
    return centredOn(project, withDoors(project, pin, rule == rules.rooms.end() ? 1 : rule->doors.least, 0), tile);
}

Pin turnedPin(const Project& project, Pin pin, Transform turn) {
    const auto pinned = resolvePin(project, pin);
    if (!pinned) return pin;
    CellPlacement placement = pinned->placement;
    placement.transform = combined(pin.turn, turn);
    const Size before = pinned->placement.boxCells();
    const Size after = placement.boxCells();
    placement.cell = placement.cell + Point{(before.width - after.width) / 2, (before.height - after.height) / 2};
    pin.turn = placement.transform;
    pin.at = placement.toLevel(Point{});
    return pin;
}

Pin pinWithTemplate(const Project& project, Pin pin, const std::string& name) {
    if (name == pin.templateName) return pin;
    const auto before = resolvePin(project, pin);
    const Pin swapped{.id = pin.id,
                      .templateName = name,
                      .at = pin.at,
                      .turn = pin.turn,
                      .seed = pin.seed,
                      .attempt = pin.attempt,
                      .order = pin.order,
                      .fallbackFor = pin.fallbackFor};
    return centredOn(project, withDoors(project, swapped, static_cast<int>(pin.doors.size()), 0),
                     before ? middleOf(*before) : pin.at);
}

Pin pinWithNewDoors(const Project& project, Pin pin) {
    constexpr int kTries = 30;
    // Carrying on from the doors that it has gives other ones at each call.
    int variation = 0;
    for (const Point door : pin.doors) variation = (variation * 31 + door.x * 7 + door.y) % 10'007;
    for (int i = 0; i < kTries; ++i)
        if (Pin other = withDoors(project, pin, static_cast<int>(pin.doors.size()), variation * kTries + i);
            !std::ranges::is_permutation(other.doors, pin.doors))
            return other;
    return pin;
}

Pin pinWithDoorToggled(const Project& project, Pin pin, Point tile) {
    const auto pinned = resolvePin(project, pin);
    if (!pinned) return pin;
    const Point offset = pinned->placement.alignment->offset;
    const Point local = pin.toTemplate(tile);
    for (const Door& door : pinned->doors) {
        if (!door.passage().contains(local + offset)) continue;
        std::erase(pin.doors, door.tiles.origin() - offset);
        return pin;
    }
    const auto door = doorThrough(pinned->form->drawing, local, offset, project.catalog);
    if (!door) return pin;
    Pin opened = editedPin(project, pin, [&](Drawing& drawing) { drawing.tiles.fill(door->tiles, Structure::Door); });
    opened.doors.push_back(door->tiles.origin());
    return resolvePin(project, opened)->lostDoors == pinned->lostDoors ? opened : pin;
}

Pin editedPin(const Project& project, Pin pin, const DrawingEdit& edit) {
    const RoomTemplate* room = project.findTemplate(pin.templateName);
    if (!room) return pin;
    const Drawing base = uneditedDrawing(*room, pin, project.catalog);
    const Drawing before = editedDrawing(*room, pin, project.catalog);
    Drawing after = before;
    edit(after);

    pin.edits.record(base, before, after);
    return pin;
}

}  // namespace oddfloor
