#include "core/layout/brief.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/check/pin_checks.h"
#include "core/check/rule_checks.h"
#include "core/check/template_checks.h"
#include "core/layout/entrance.h"
#include "core/layout/method.h"

namespace oddfloor {
namespace {

bool requiresTemplate(const RoomRule& rule, const std::string& name) {
    return std::ranges::find(rule.require, name) != rule.require.end();
}

/// By size before name, so that renaming a template seldom changes a level, and moving it in the file never does.
std::vector<const RoomTemplate*> templatesFor(const Project& project, const RoomRule& rule) {
    std::vector<const RoomTemplate*> rooms;
    for (const RoomTemplate& room : project.templates)
        if (room.kind == rule.kind && (room.weight > 0 || requiresTemplate(rule, room.name))) rooms.push_back(&room);
    std::ranges::sort(rooms, {}, [](const RoomTemplate* room) {
        return std::pair{room->drawing.tiles.extent().size(), std::string_view(room->name)};
    });
    return rooms;
}

std::vector<Placement> allowedPlacements(const RoomTemplate& room, const std::vector<RoomForm>& forms) {
    std::vector<Placement> placements;
    for (const RoomForm& form : forms)
        for (const Fit& fit : form.slots.fits)
            for (const Transform transform : kTransforms)
                if (room.turns.has(transform)) placements.push_back({&form, &fit, transform});
    return placements;
}

int mostDoorsOf(const std::vector<Placement>& placements) {
    int most = 0;
    for (const Placement& placement : placements) most = std::max(most, placement.fit->mostDoors);
    return most;
}

Result<Candidate> qualify(const RoomTemplate& room, const RoomRule& rule, const Brief& brief) {
    Candidate candidate{.room = &room,
                        .forms = std::make_shared<std::vector<RoomForm>>(formsOf(room, brief.project->catalog)),
                        .required = requiresTemplate(rule, room.name) &&
                                    std::ranges::count(brief.rules->pins, room.name, &Pin::templateName) == 0};
    std::vector<Placement>& placements = candidate.placements = allowedPlacements(room, *candidate.forms);
    if (const int most = mostDoorsOf(placements); most < rule.doors.least)
        return failure({roomRulePath(brief.rules->name, rule.kind) / "doors"},
                       fmt::format("Template {} can have {} at once, and the rule asks for at least {}.", room.name,
                                   counted(most, "door"), rule.doors.least),
                       fmt::format("Give it more door slots, or lower rooms.{}.doors.", rule.kind));
    std::erase_if(placements, [&](const Placement& placement) { return placement.fit->mostDoors < rule.doors.least; });
    const auto narrow = isEntranceKind(rule.kind) ? narrowToEntrance : methodFor(brief.rules->method).narrow;
    if (auto narrowed = narrow(*brief.rules, room, placements); !narrowed) return tl::unexpected(narrowed.error());
    candidate.mostDoors = mostDoorsOf(placements);
    return candidate;
}

Supply gatherSupply(const RoomRule& rule, Brief& brief) {
    Supply supply{&rule, {}, pinsOfKind(*brief.project, *brief.rules, rule.kind)};
    if (rule.count.most == 0) return supply;
    std::vector<std::pair<const RoomTemplate*, Problem>> refused;
    for (const RoomTemplate* room : templatesFor(*brief.project, rule)) {
        const Problems faults = checkTemplate(*room, brief.project->catalog);
        append(brief.problems, faults);
        if (hasErrors(faults)) continue;
        if (auto candidate = qualify(*room, rule, brief))
            supply.candidates.push_back(std::move(*candidate));
        else
            refused.emplace_back(room, std::move(candidate.error()));
    }
    const bool canDoWithout = supply.count().most >= supply.count().least;
    for (auto& [room, problem] : refused) {
        if (canDoWithout && !requiresTemplate(rule, room->name)) {
            problem.severity = Severity::Warning;
            problem.message += " It is left out of this level.";
        }
        brief.problems.push_back(std::move(problem));
    }
    return supply;
}

}  // namespace

Range Supply::count() const {
    const bool anyWeighted = std::ranges::any_of(candidates, [](const Candidate& one) { return one.room->weight > 0; });
    const auto pinned = static_cast<int>(pins.size());
    return {std::max(rule->count.least - pinned, requiredCount()),
            anyWeighted ? rule->count.most - pinned : requiredCount()};
}

Brief makeBrief(const Project& project, const LevelRules& rules) {
    Brief brief{&project, &rules};
    // A misread template counts even if unused: its fault may be the very reason why no rule asks for it.
    // Nothing outside a kept level can touch it.
    for (const Problem& problem : project.problems)
        if (!rules.kept && (!problem.place.isWithin({"levels"}) || problem.place.isWithin(levelPath(rules.name))))
            brief.problems.push_back(problem);
    if (rules.kept || hasErrors(brief.problems)) return brief;

    append(brief.problems, checkRules(project, rules));
    append(brief.problems, checkAnchor(rules));
    append(brief.problems, checkPinsExist(project, rules));
    for (const RoomRule& rule : rules.rooms) brief.supplies.push_back(gatherSupply(rule, brief));
    if (hasErrors(brief.problems)) return brief;

    for (const Pin& pin : rules.pins) brief.pins.push_back(*resolvePin(project, pin));
    const LayoutMethod& method = methodFor(rules.method);
    append(brief.problems, method.check(brief));
    append(brief.problems, checkEnemySupply(brief));
    brief.canLayOut = !hasErrors(brief.problems);
    append(brief.problems, checkPinsFit(brief, method.margin));
    return brief;
}

}  // namespace oddfloor
