#include "core/layout/brief.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/check/block_checks.h"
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

int mostDoorsOf(const std::vector<Placement>& placements) {
    int most = 0;
    for (const Placement& placement : placements) most = std::max(most, placement.fit->mostDoors);
    return most;
}

Result<Candidate> qualify(const RoomTemplate& room, std::vector<RoomForm> forms, const RoomRule& rule,
                          const Brief& brief) {
    Candidate candidate{.room = &room,
                        .forms = std::make_shared<std::vector<RoomForm>>(std::move(forms)),
                        .required = requiresTemplate(rule, room.name) &&
                                    std::ranges::count(brief.rules->pins, room.name, &Pin::templateName) == 0};
    std::vector<Placement>& placements = candidate.placements = allowedPlacements(room, *candidate.forms);
    if (const int most = mostDoorsOf(placements); most < rule.doors.least)
        return failure({roomRulePath(brief.rules->name, rule.kind) / "doors"},
                       fmt::format("Template {} can have {} at once, and the rule asks for at least {}.", room.name,
                                   counted(most, "door"), rule.doors.least),
                       fmt::format("Give it more door slots, or lower rooms.{}.doors.", rule.kind));
    std::erase_if(placements, [&](const Placement& placement) { return placement.fit->mostDoors < rule.doors.least; });
    const auto narrow = isEntranceKind(rule.kind) && brief.rules->uses("anchor")
                            ? narrowToEntrance
                            : methodFor(brief.rules->method).narrow;
    if (auto narrowed = narrow ? narrow(*brief.rules, room, placements) : Result<void>(); !narrowed)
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

Supply gatherSupply(const RoomRule& rule, Brief& brief) {
    Supply supply{&rule, {}, pinsOfKind(*brief.project, *brief.rules, rule.kind)};
    if (rule.count.most == 0) return supply;
    std::vector<std::pair<const RoomTemplate*, Problem>> refused;
    for (const RoomTemplate* room : templatesFor(*brief.project, rule)) {
        std::vector<RoomForm> forms = checkedFormsOf(*room, brief);
        if (forms.empty()) continue;
        if (auto candidate = qualify(*room, std::move(forms), rule, brief))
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

std::vector<Placement> allowedPlacements(const RoomTemplate& room, const std::vector<RoomForm>& forms) {
    std::vector<Placement> placements;
    for (const RoomForm& form : forms)
        for (const Fit& fit : form.slots.fits)
            for (const Transform transform : kTransforms)
                if (room.turns.has(transform)) placements.push_back({&form, &fit, transform});
    return placements;
}

std::vector<RoomForm> checkedFormsOf(const RoomTemplate& room, Brief& brief) {
    const Project& project = *brief.project;
    std::vector<RoomForm> forms = formsOf(room, project.catalog);
    if (forms.front().furnishing) appendNew(brief.problems, checkBlocksOf(project, room.theme));
    Problems faults = checkRoom(room, forms.front(), project.catalog);
    if (room.height)
        append(faults,
               checkHeight(*brief.rules, *room.height, templatePath(room.name) / "height", "Template " + room.name));
    append(brief.problems, faults);
    if (hasErrors(faults)) forms.clear();
    return forms;
}

Range Supply::count() const {
    const bool anyWeighted = std::ranges::any_of(candidates, [](const Candidate& one) { return one.room->weight > 0; });
    const auto pinned = static_cast<int>(pins.size());
    return {std::max(rule->count.least - pinned, requiredCount()),
            anyWeighted ? rule->count.most - pinned : requiredCount()};
}

const Supply& Brief::supplyOf(std::string_view kind) const {
    return *std::ranges::find(supplies, kind, [](const Supply& supply) -> auto& { return supply.rule->kind; });
}

Brief makeBrief(const Project& project, const LevelRules& rules) {
    Brief brief{&project, &rules};
    for (const Problem& problem : project.problems)
        if (bearsOn(rules, problem.place)) brief.problems.push_back(problem);
    if (rules.kept || hasErrors(brief.problems)) return brief;

    append(brief.problems, checkRules(project, rules));
    append(brief.problems, checkAnchor(rules));
    append(brief.problems, checkPinsExist(project, rules));
    for (const RoomRule& rule : rules.rooms) brief.supplies.push_back(gatherSupply(rule, brief));
    if (hasErrors(brief.problems)) return brief;

    for (const Pin& pin : rules.pins) brief.pins.push_back(*resolvePin(project, pin));
    const LayoutMethod& method = methodFor(rules.method);
    if (method.prepare) method.prepare(brief);
    if (hasErrors(brief.problems)) return brief;
    appendNew(brief.problems, method.check(brief));
    append(brief.problems, checkEnemySupply(brief));
    brief.canLayOut = !hasErrors(brief.problems);
    if (!brief.pins.empty()) append(brief.problems, checkPinsFit(brief, method.margin));
    return brief;
}

}  // namespace oddfloor
