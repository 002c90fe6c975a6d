#include "core/generate/checks/pin_checks.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/rooms/checks/template_checks.h"

namespace oddfloor {
namespace {

class FitChecker {
public:
    FitChecker(const PreparedRules& prepared, const LayoutMethod& method)
        : prepared_(prepared), margin_(method.margin), isSeated_(method.seatsPins), owners_(prepared.rules->size) {}

    Problems run() {
        std::vector<const PinnedRoom*> fromGroundUp;
        fromGroundUp.reserve(prepared_.pins.size());
        for (const PinnedRoom& pinned : prepared_.pins) fromGroundUp.push_back(&pinned);
        std::ranges::stable_sort(fromGroundUp, {}, [](const PinnedRoom* pinned) { return pinned->pin->storey; });
        for (int storey = 0; const PinnedRoom* pinned : fromGroundUp) {
            if (std::exchange(storey, pinned->pin->storey) != pinned->pin->storey)
                owners_.fill(owners_.bounds(), nullptr);
            checkShape(*pinned);
            if (isSeated_) continue;
            checkDoors(*pinned);
            checkPlace(*pinned);
        }
        return problems_;
    }

private:
    void report(ProblemCode code, const PinnedRoom& pinned, Rect cells, std::string message, std::string remedy) {
        appendNew(problems_, {error(code,
                                    {.path = pinPath(prepared_.rules->name, pinned.pin->id),
                                     .cell = cells.origin(),
                                     .cells = cells.size(),
                                     .storey = pinned.pin->storey},
                                    std::move(message), std::move(remedy))});
    }

    static Rect cellAt(const PinnedRoom& pinned, Point tile) {
        return Rect::at(cellOf(pinned.placement.toLevel(tile)));
    }

    void checkShape(const PinnedRoom& pinned) {
        for (const Problem& fault : checkDrawing({pinned.room->name, *pinned.form, prepared_.project->catalog}))
            if (fault.severity == Severity::Error && fault.place.tile)
                report(fault.code, pinned, cellAt(pinned, *fault.place.tile), fault.message, fault.remedy);
        if (pinned.room->height.value_or(prepared_.rules->wallHeight) < prepared_.rules->doorHeight)
            report("lower_than_doors", pinned, pinned.placement.box(), "This pinned room is lower than its doors.",
                   "Raise its template, or lower door_height.");
    }

    void checkDoors(const PinnedRoom& pinned) {
        for (const Point slot : pinned.lostDoors)
            report("pin_door_lost", pinned, cellAt(pinned, slot),
                   "A door of this pinned room is no longer on a usable slot.",
                   "Clear the floor behind it, or select the room and choose New Doors.");
        if (pinned.pin->doors.empty())
            report("pin_without_door", pinned, pinned.placement.box(), "This pinned room has no door.",
                   "Paint one on its wall, or choose New Doors.");
    }

    void checkPlace(const PinnedRoom& pinned) {
        const Rect box = pinned.placement.box();
        if (owners_.bounds().united(box.grown(margin_)) != owners_.bounds())
            report("pin_beyond_level", pinned, box,
                   fmt::format("This pinned room{} does not lie inside the {} matrix.",
                               margin_ > 0 ? ", with its margin," : "", toText(owners_.size())),
                   "Drag it inside, raise size, or unpin it.");
        const std::vector<Point> cells = pinned.placement.takenCells();
        for (const Point cell : cells)
            if (const PinnedRoom* other = owners_.valueOr(box.origin() + cell))
                report("pins_too_close", pinned, box.united(other->placement.box()),
                       fmt::format("The pinned rooms {} and {} are too close.", other->pin->id, pinned.pin->id),
                       "Drag one of them away, or unpin it.");
        for (const Point cell : cells) owners_.fill(Rect::at(box.origin() + cell).grown(margin_), &pinned);
    }

    const PreparedRules& prepared_;
    int margin_;
    bool isSeated_;
    Grid<const PinnedRoom*> owners_;
    Problems problems_;
};

}  // namespace

Problems checkPinsExist(const Project& project, const LevelRules& rules) {
    Problems problems;
    for (const Pin& pin : rules.pins) {
        const Place place{pinPath(rules.name, pin.id)};
        const RoomTemplate* room = project.findTemplate(pin.templateName);
        if (!room)
            problems.push_back(error(
                "unknown_name", place, fmt::format("There is no template \"{}\".", pin.templateName),
                didYouMean(pin.templateName, project.templateNames()) + "Give the pin another template, or unpin it."));
        else if (!room->isRoom())
            problems.push_back(error("wrong_template_type", place,
                                     fmt::format("Template {} is a {}, not a room.", room->name, nameOf(room->type)),
                                     "Give the pin another template, or unpin it."));
        else if (isEntranceKind(room->kind))
            problems.push_back(
                error("pin_of_entrance", place,
                      fmt::format("A room of kind {} is part of the way in, which the method places.", room->kind),
                      "Unpin it, and require its template in the rule for its kind."));
        else if (!resolvePin(project, pin))
            problems.push_back(
                error("pin_empty", place, "Nothing is left of this pinned room.", "Paint its template, or unpin it."));
    }
    for (const RoomRule& rule : rules.rooms) {
        const int needed = roomsBoundBy(project, rules, rule);
        if (needed > rule.count.most && !pinsOfKind(project, rules, rule.kind).empty() && !isEntranceKind(rule.kind))
            problems.push_back(
                error("count_too_low", {roomRulePath(rules.name, rule.kind) / "count"},
                      fmt::format("The rule allows {}, and its pins and required templates come to {}.",
                                  counted(rule.count.most, "room"), needed),
                      rule.kind == kEndKind ? "Unpin one, or require none." : "Raise the count, or unpin one."));
    }
    return problems;
}

Problems checkPinsFit(const PreparedRules& prepared, const LayoutMethod& method) {
    return FitChecker(prepared, method).run();
}

}  // namespace oddfloor
