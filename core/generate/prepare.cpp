#include "core/generate/prepare.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/generate/annexes/inside_rooms.h"
#include "core/generate/checks/pin_checks.h"
#include "core/generate/checks/rule_checks.h"
#include "core/generate/layout/entrance.h"
#include "core/generate/layout/method.h"
#include "core/generate/layout/shafts.h"
#include "core/generate/layout/slot_rules.h"
#include "core/generate/methods/methods.h"

namespace oddfloor {
namespace {

bool requiresTemplate(const RoomRule& rule, const std::string& name) {
    return std::ranges::find(rule.require, name) != rule.require.end();
}

/// Those that the rule can ever draw.
std::vector<const RoomTemplate*> templatesFor(const Project& project, const RoomRule& rule) {
    const bool drawsAny = std::ssize(rule.require) < rule.count.most;
    std::vector<const RoomTemplate*> rooms;
    for (const RoomTemplate& room : project.templates)
        if (room.kind == rule.kind && ((drawsAny && room.weight > 0) || requiresTemplate(rule, room.name)))
            rooms.push_back(&room);
    std::ranges::sort(rooms, {}, &RoomTemplate::rank);
    return rooms;
}

int mostDoorsOf(const std::vector<CellPlacement>& placements) {
    int most = 0;
    for (const CellPlacement& placement : placements) most = std::max(most, placement.alignment->mostDoors);
    return most;
}

Result<Candidate> qualify(const RoomTemplate& room, std::vector<RoomForm> forms, const RoomRule& rule,
                          const PreparedRules& prepared) {
    const LevelRules& rules = *prepared.rules;
    const std::vector<SlotMark>& marks = room.drawing.marks;
    const bool losesSlots =
        !rules.traits.pairsDoors && std::ranges::any_of(marks, [](const SlotMark& mark) { return !mark.type.empty(); });
    if (losesSlots) std::ranges::for_each(forms, wallUpTypedSlots);
    if (const auto required = std::ranges::count_if(marks, &SlotMark::mustOpen); required > rule.doors.most)
        return failure("slot_unused", {roomRulePath(rules.name, rule.kind) / "doors"},
                       fmt::format("Template {} has {} that must open, and the rule allows {}.", room.name,
                                   counted(required, "door slot"), counted(rule.doors.most, "door")),
                       fmt::format("Require fewer, or raise rooms.{}.doors.", rule.kind));

    Candidate candidate{.room = &room,
                        .forms = std::make_shared<std::vector<RoomForm>>(std::move(forms)),
                        .required = requiresTemplate(rule, room.name) &&
                                    std::ranges::count(prepared.rules->pins, room.name, &Pin::templateName) == 0};
    std::vector<CellPlacement>& placements = candidate.placements = allowedPlacements(room, *candidate.forms);
    if (const int most = mostDoorsOf(placements); most < rule.doors.least)
        return failure(
            "too_few_doors", {roomRulePath(prepared.rules->name, rule.kind) / "doors"},
            fmt::format("Template {} can have {} at once, and the rule asks for at least {}.", room.name,
                        counted(most, "door"), rule.doors.least),
            losesSlots ? "A typed slot opens onto no shared corridor. Give it plain slots, and require no typed one."
                       : fmt::format("Give it more door slots, or lower rooms.{}.doors.", rule.kind));
    std::erase_if(placements,
                  [&](const CellPlacement& placement) { return placement.alignment->mostDoors < rule.doors.least; });
    const auto narrow = isFragmentKind(rule.kind) || (rule.kind == kStartKind && prepared.rules->traits.hasAnchor)
                            ? narrowToEntrance
                            : methodFor(prepared.rules->method).narrow;
    if (auto narrowed = narrow ? narrow(*prepared.rules, room, placements) : Result<void>(); !narrowed)
        return tl::unexpected(narrowed.error());
    candidate.mostDoors = mostDoorsOf(placements);
    return candidate;
}

/// A misread template counts even if unused: its fault may be the very reason why no rule asks for it. Nothing outside
/// a kept level can touch it.
bool bearsOn(const LevelRules& rules, const Place& place) {
    if (rules.kept || place.isWithin({"campaigns"}) || place.isWithin({"kits"})) return false;
    for (const auto& [key, used] : {std::pair{"modifiers", &rules.modifiers}, {"quests", &rules.quests}})
        if (place.isWithin({key}) && place.path.size() > 1) return std::ranges::count(*used, place.path[1]) > 0;
    return !place.isWithin({"levels"}) || place.isWithin(levelPath(rules.name));
}

void gatherShafts(PreparedRules& prepared) {
    const LevelRules& rules = *prepared.rules;
    const auto narrow = methodFor(rules.method).narrow;
    for (const Shaft& shaft : prepared.shafts = shaftsFor(rules)) {
        Candidate& candidate = prepared.shaftTemplates
                                   .emplace_back(shaftTemplate(shaft, snugFloorFor(shaft.kind, rules), {Dir::South},
                                                               rules, prepared.project->catalog))
                                   .candidate;
        if (auto narrowed = narrow ? narrow(rules, *candidate.room, candidate.placements) : Result<void>(); !narrowed)
            prepared.problems.push_back(narrowed.error());
    }
}

KindSupply gatherSupply(const RoomRule& rule, PreparedRules& prepared) {
    const LevelRules& rules = *prepared.rules;
    KindSupply supply{&rule, {}, pinsOfKind(*prepared.project, *prepared.rules, rule.kind)};
    if (rule.count.most == 0) return supply;
    std::vector<std::pair<const RoomTemplate*, Problem>> refused;
    for (const RoomTemplate* room : templatesFor(*prepared.project, rule)) {
        std::vector<RoomForm> forms = checkedFormsOf(*room, prepared);
        if (forms.empty()) continue;
        if (auto candidate = qualify(*room, std::move(forms), rule, prepared))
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
        prepared.problems.push_back(std::move(problem));
    }
    if (const Range count = supply.count();
        refused.empty() && count.most < count.least && rules.traits.takesRoomCounts && !hasErrors(prepared.problems))
        prepared.problems.push_back(
            error("template_limit", {roomRulePath(rules.name, rule.kind) / "count"},
                  fmt::format("The rule asks for {}, and the templates of kind {} allow {} in a level.",
                              counted(rule.count.least, "room"), rule.kind, count.most + std::ssize(supply.pins)),
                  "Raise \"most\" of one, add a template, or lower the count."));
    return supply;
}

}  // namespace

PreparedRules prepareRules(const Project& project, const LevelRules& rules) {
    PreparedRules prepared{&project, &rules};
    for (const Problem& problem : project.problems)
        if (bearsOn(rules, problem.place)) prepared.problems.push_back(problem);
    if (rules.kept || hasErrors(prepared.problems)) return prepared;

    append(prepared.problems, checkRules(project, rules));
    if (auto requirements = Requirements::of(rules))
        prepared.requirements = std::move(*requirements);
    else
        prepared.problems.push_back(requirements.error());
    append(prepared.problems, checkAnchor(rules));
    append(prepared.problems, checkPinsExist(project, rules));
    for (const RoomRule& rule : rules.rooms) prepared.supplies.push_back(gatherSupply(rule, prepared));
    gatherShafts(prepared);
    gatherInsides(prepared);
    if (hasErrors(prepared.problems)) return prepared;

    for (const Pin& pin : rules.pins) prepared.pins.push_back(*resolvePin(project, pin));
    const LayoutMethod& method = methodFor(rules.method);
    if (method.prepare) method.prepare(prepared);
    if (hasErrors(prepared.problems) && !prepared.isStuck()) return prepared;
    appendNew(prepared.problems, method.check(prepared));
    append(prepared.problems, checkEnemySupply(prepared));
    prepared.canLayOut = !hasErrors(prepared.problems) || prepared.isStuck();
    if (!prepared.pins.empty()) append(prepared.problems, checkPinsFit(prepared, method));
    return prepared;
}

}  // namespace oddfloor
