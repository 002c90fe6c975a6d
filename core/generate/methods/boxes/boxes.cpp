#include "core/generate/methods/boxes/boxes.h"

#include <fmt/format.h>
#include <map>

#include "core/base/text.h"
#include "core/generate/checks/rule_checks.h"
#include "core/generate/corridors/links.h"
#include "core/generate/layout/connect.h"
#include "core/generate/layout/draft_rooms.h"
#include "core/generate/methods/boxes/box_doors.h"
#include "core/rooms/box_room.h"
#include "core/rooms/checks/block_checks.h"
#include "core/rooms/checks/template_checks.h"

namespace oddfloor {
namespace {

std::vector<BuiltBox> buildBoxes(const LevelRules& rules) {
    std::vector<BuiltBox> built(rules.boxes.size());
    std::ranges::transform(rules.boxes, built.begin(), buildBox);
    return built;
}

Place placeOf(const LevelRules& rules, const RoomBox& box, Rect tiles) {
    return {
        .path = boxPath(rules.name, box.id), .cell = cellsAround(tiles).origin(), .cells = cellsAround(tiles).size()};
}

void checkPlace(const LevelRules& rules, const RoomBox& box, Problems& problems) {
    if (const Rect area = tilesOf(Rect::at({}, rules.size)); !area.contains(box.tiles()))
        problems.push_back(error(
            "box_beyond_level", placeOf(rules, box, box.tiles()),
            fmt::format("Box {} reaches beyond the level's {} cells.", box.id, toText(rules.size)),
            fmt::format("Drag it inside, or raise size to {}.", toText(cellsAround(area.united(box.tiles())).size()))));
    for (const RoomBox& other : std::span(rules.boxes.data(), &box)) {
        if (const Rect common = box.tiles().clipped(other.tiles()); common.width > 1 && common.height > 1)
            problems.push_back(error("boxes_overlap", placeOf(rules, box, common),
                                     fmt::format("Boxes {} and {} overlap.", other.id, box.id),
                                     "Drag one away. They may share a wall."));
        if (box.role && box.role == other.role)
            problems.push_back(
                error("role_twice", {boxPath(rules.name, box.id) / "role"},
                      fmt::format("Boxes {} and {} are both the {}.", other.id, box.id, nameOf(*box.role)),
                      "Take the role from one."));
    }
}

void checkWindows(const LevelRules& rules, const RoomBox& box, Problems& problems) {
    for (const auto& [at, structure] : box.edits.tiles) {
        const Rect tile = Rect::at(box.at + at);
        for (const RoomBox& other : rules.boxes)
            if (structure == Structure::Window && &other != &box && other.tiles().contains(tile))
                appendNew(problems, {warning("blind_window", placeOf(rules, box, tile),
                                             fmt::format("This window of {} looks into {}, so it is built as a wall.",
                                                         box.id, other.id),
                                             "Paint wall there, or click it with the Door brush.")});
    }
}

void checkInside(const Project& project, const LevelRules& rules, const BuiltBox& built, Problems& problems) {
    const RoomBox& box = *built.box;
    const JsonPath path = boxPath(rules.name, box.id);
    if (box.height) append(problems, checkHeight(rules, *box.height, path / "height", "Box " + box.id));
    append(problems, checkFurnishing(project.furnishingOf(box.theme, box.blocks), box.theme, path / "blocks"));
    if (box.blocks > Chance{}) appendNew(problems, checkBlocksOf(project, box.theme));
    if (box.edits == HandEdits{}) return;

    const RoomForm form = makeForm(built.drawing, project.catalog);
    const TemplateUnderCheck room{box.id, form, project.catalog};
    for (const auto check : {checkOutline, checkObjects})
        for (const Problem& fault : check(room))
            if (fault.severity == Severity::Error)
                appendNew(problems,
                          {error(fault.code,
                                 placeOf(rules, box, fault.place.tile ? Rect::at(*fault.place.tile) : box.tiles()),
                                 fault.message, fault.remedy)});
}

std::pair<const RoomBox*, const RoomBox*> startAndEndOf(const LevelRules& rules) {
    const RoomBox& start = *std::ranges::min_element(rules.boxes, {}, [](const RoomBox& box) {
        return std::tuple{box.role != BoxRole::Start, box.role == BoxRole::End, box.at.y, box.at.x};
    });
    return {&start, &*std::ranges::max_element(rules.boxes, {}, [&](const RoomBox& box) {
                return std::pair{box.role == BoxRole::End, manhattan(box.tiles().middle(), start.tiles().middle())};
            })};
}

/// In place of the rooms that the draft has.
void addBoxes(const PreparedRules& prepared, std::span<const Door> doors, Draft& draft) {
    const LevelRules& rules = *prepared.rules;
    std::map<std::string_view, std::vector<Door>> doorsOf;
    for (const Door& door : doors) {
        doorsOf[door.room].push_back(door);
        if (!door.to.empty()) doorsOf[door.to].push_back(door.reversed());
    }
    draft.level.rooms.clear();
    draft.level.doors.clear();
    draft.draftRooms.clear();
    for (const RoomBox& box : rules.boxes) {
        Drawing drawing = drawingOf(box);
        for (const Door& door : doorsOf[box.id]) {
            drawing.tiles.fill(door.tiles.moved(box.at * -1), Structure::Door);
            std::erase_if(drawing.objects, [&](const TemplateObject& object) {
                return object.kind == kVase && door.inside().contains(box.at + object.at);
            });
        }
        const bool isStart = box.id == draft.startRoom;
        const std::string recipe(nameOf(box.recipe));
        const std::string& kind = box.id == draft.exitRoom ? kEndKind : recipe;
        const RoomForm& form = draft.forms.emplace_back(
            builtForm(std::move(drawing), prepared.project->furnishingOf(box.theme, box.blocks), !isStart));
        addRoom(draft,
                {.id = box.id,
                 .kind = isStart ? kStartKind : kind,
                 .templateName = recipe,
                 .theme = box.theme,
                 .height = box.height.value_or(rules.wallHeight),
                 .sky = box.recipe == Recipe::Courtyard},
                {{&form, Transform::Turn0, box.at}, std::move(doorsOf[box.id])});
    }
}

}  // namespace

Problems checkBoxes(const PreparedRules& prepared) {
    const LevelRules& rules = *prepared.rules;
    if (rules.boxes.empty())
        return {error("no_boxes", {levelPath(rules.name) / "boxes"}, "There is no box yet.",
                      "Choose Ballroom, Courtyard or Hallway in the palette, and drag one out on the plan.")};
    const std::vector<BuiltBox> built = buildBoxes(rules);
    Problems problems;
    for (const BuiltBox& box : built) {
        checkPlace(rules, *box.box, problems);
        checkWindows(rules, *box.box, problems);
        checkInside(*prepared.project, rules, box, problems);
    }
    if (!hasErrors(problems)) append(problems, checkBoxDoors(built, rules));
    return problems;
}

Result<void> layOutBoxes(const PreparedRules& prepared, const Attempt& attempt, Draft& draft) {
    const LevelRules& rules = *prepared.rules;
    const auto [start, end] = startAndEndOf(rules);
    draft.startRoom = start->id;
    draft.exitRoom = end->id;
    draft.zones = Zones(rules.size, kFirstGrowthZone);
    draft.oneNetwork = false;

    const BoxDoors found = findBoxDoors(buildBoxes(rules), rules);
    addBoxes(prepared, found.all(), draft);
    attempt.reached(Stage::Outline);

    std::vector<Door> doors =
        doorsThatJoin(draft.level, draft.zones, found.certain, rules.corridors.extraLinks, attempt.key / "doorways");
    std::ranges::copy_if(found.certain, std::back_inserter(doors), [](const Door& door) { return !door.to.empty(); });
    addBoxes(prepared, doors, draft);
    wallUpBlindWindows(draft.level);

    const auto doorless =
        std::ranges::find_if(draft.draftRooms, [](const DraftRoom& origin) { return origin.doors.empty(); });
    if (rules.boxes.size() == 1 || doorless == draft.draftRooms.end()) return {};
    const RoomBox& box = rules.boxes[doorless - draft.draftRooms.begin()];
    return failure("box_cut_off", placeOf(rules, box, box.tiles()),
                   fmt::format("Box {} touches no other, and no corridor can lead to it.", box.id),
                   "Move it until it touches one, or leave two free cells before the middle of a side.");
}

constinit const LayoutMethod kBoxesMethod{
    .traits = {.takesSize = true, .takesBoxes = true, .hasCorridors = true, .routesCorridors = true},
    .outline = "boxes",
    .check = checkBoxes,
    .layOut = layOutBoxes,
    .connect = connectRooms};

}  // namespace oddfloor
