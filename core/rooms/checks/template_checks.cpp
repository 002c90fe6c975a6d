#include "core/rooms/checks/template_checks.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/rooms/checks/block_checks.h"
#include "core/rooms/checks/layout_checks.h"

namespace oddfloor {
namespace {

Problems checkStretching(const RoomTemplate& room) {
    const Rect within = room.drawing.tiles.extent().grown(-1);
    Problems problems;
    for (const auto& [key, marks, inner] :
         {std::tuple{"columns", &room.stretching.columns, Range{within.x, within.endX() - 1}},
          {"rows", &room.stretching.rows, Range{within.y, within.endY() - 1}}})
        if (std::ranges::any_of(*marks, [allowed = inner](int mark) { return !allowed.contains(mark); }))
            problems.push_back(error("stretch_beyond_walls", {templatePath(room.name) / "stretch" / key},
                                     fmt::format("Only {} between the outer walls can repeat.", key),
                                     fmt::format("Mark those from {} to {}.", inner.least, inner.most)));
    return problems;
}

Problems checkMarks(const TemplateUnderCheck& room) {
    const Drawing& drawing = room.form.drawing;
    Problems problems;
    bool hasWayIn = false;
    for (const SlotMark& mark : drawing.marks) {
        const auto report = [&](std::string message, std::string remedy) {
            problems.push_back(error("bad_slot_mark", {.path = templatePath(room.name) / "slots", .tile = mark.at},
                                     std::move(message), std::move(remedy)));
        };
        if (drawing.slotsAround(mark.at).empty())
            report("This mark is on no door slot.", "Paint a door slot there, or remove the mark.");
        else if (&drawing.markAt(mark.at) != &mark)
            report("These door slots have two marks.", "Put all that they say into one.");
        else if (mark.wayIn && std::exchange(hasWayIn, true))
            report("The room has two ways in.", "Mark only one.");
        else if (mark.mustOpen() && room.form.slots.mostDoors() == 0)
            report("The slots that must open cannot all have a door at once.",
                   "Move them so that they line up with the same cells, with free floor behind them.");
    }
    return problems;
}

}  // namespace

Problems checkDrawing(const TemplateUnderCheck& room) {
    Problems problems = checkOutline(room);
    const bool closed = problems.empty();
    append(problems, checkOpenings(room));
    append(problems, checkObjects(room));
    const Problems ofMarks = checkMarks(room);
    append(problems, ofMarks);
    if (closed && ofMarks.empty() && room.form.slots.mostDoors() == 0)
        problems.push_back(error("no_door_slot", {templatePath(room.name)}, "The room has no usable door slot.",
                                 "Paint two door slots side by side in an outer wall, with free floor behind them."));
    return problems;
}

Problems checkTemplate(const RoomTemplate& room, const Catalog& catalog) {
    if (room.type == TemplateType::Layout) return checkLayout(room);
    if (room.type == TemplateType::Block) return checkBlock(room, catalog);
    return checkRoom(room, makeForm(room.drawing, catalog), catalog);
}

Problems checkRoom(const RoomTemplate& room, const RoomForm& form, const Catalog& catalog) {
    Problems bare = checkFurnishing(room.furnishing, room.theme, templatePath(room.name) / "blocks");
    if (room.recipe) return bare;
    Problems listed;
    std::vector<int> repeats;
    for (Problem& problem : checkDrawing({room.name, form, catalog})) {
        const auto same = std::ranges::find(listed, problem.message, &Problem::message);
        if (same != listed.end()) {
            ++repeats[same - listed.begin()];
            continue;
        }
        listed.push_back(std::move(problem));
        repeats.push_back(0);
    }
    for (size_t i = 0; i < listed.size(); ++i)
        if (repeats[i] > 0)
            listed[i].message += fmt::format(" The same goes for {}.", counted(repeats[i], "more tile"));
    append(listed, bare);
    append(listed, checkStretching(room));
    return listed;
}

}  // namespace oddfloor
