#include "core/generate/checks/rule_checks.h"

#include <fmt/format.h>
#include <set>

#include "core/base/fixes.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/generate/checks/idle_rules.h"
#include "core/generate/checks/storey_checks.h"
#include "core/rooms/checks/block_checks.h"
#include "core/rooms/checks/template_checks.h"

namespace oddfloor {
namespace {

void checkRequired(const Project& project, const RoomRule& rule, const JsonPath& path, Problems& problems) {
    std::set<std::string> seen;
    for (const std::string& name : rule.require) {
        const RoomTemplate* room = project.findTemplate(name);
        if (!room)
            problems.push_back(error("unknown_name", {path / "require"},
                                     fmt::format("There is no template \"{}\".", name),
                                     didYouMean(name, project.templateNames()) + "Require one that the project has."));
        else if (!room->isRoom())
            problems.push_back(error("wrong_template_type", {path / "require"},
                                     fmt::format("Template {} is a {}.", name, nameOf(room->type)), "Require a room."));
        else if (room->kind != rule.kind)
            problems.push_back(error("wrong_kind", {path / "require"},
                                     fmt::format("Template {} is of kind {}.", name, room->kind),
                                     fmt::format("Require it under rooms.{}, or change its kind.", room->kind)));
        else if (!seen.insert(name).second)
            problems.push_back(error("required_twice", {path / "require"},
                                     fmt::format("Template {} is required twice.", name),
                                     "Name it once. For an exact number, give it a kind of its own."));
    }
    if (std::ssize(rule.require) > rule.count.most)
        problems.push_back(
            error("count_too_low", {path / "require"},
                  fmt::format("The rule requires {} and allows only {}.", counted(std::ssize(rule.require), "template"),
                              counted(rule.count.most, "room")),
                  fmt::format("Require fewer, or raise rooms.{}.count.", rule.kind)));
}

void checkKind(const Project& project, const LevelRules& level, const RoomRule& rule, Problems& problems) {
    const JsonPath path = roomRulePath(level.name, rule.kind);
    const auto pinned = std::ssize(pinsOfKind(project, level, rule.kind));
    const bool isCounted = level.traits.takesRoomCounts;
    const std::vector<std::string> kinds = project.kinds();
    const auto canBeDrawn = [&](const RoomTemplate& room) { return room.kind == rule.kind && room.weight > 0; };
    if (!std::ranges::binary_search(kinds, rule.kind)) {
        problems.push_back({"unknown_kind",
                            rule.count.most == 0 ? Severity::Warning : Severity::Error,
                            {path},
                            fmt::format("No template is of kind \"{}\".", rule.kind),
                            didYouMean(rule.kind, kinds) + "Give a template that kind."});
        if (!didYouMean(rule.kind, kinds).empty() && !isUnaskedKind(rule.kind))
            problems.back().fixes.push_back(renameTo(path, nearest(rule.kind, kinds)));
        if (isCounted && !isUnaskedKind(rule.kind)) problems.back().fixes.push_back(removal(path, "Remove the rule"));
    } else if (std::ranges::none_of(project.templates, canBeDrawn) &&
               (isCounted ? rule.count.most > std::max<int64_t>(pinned, std::ssize(rule.require))
                          : rule.require.empty())) {
        problems.push_back(error("no_weight", {path / "count"},
                                 fmt::format("Every template of kind {} has weight 0.", rule.kind),
                                 "Raise a weight, or ask for only as many rooms as the rule requires by name."));
    }
}

void checkHandPaint(const LevelRules& rules, int storey, Problems& problems) {
    const Rect painted = rules.anomalies.maps[storey].extent();
    const Place place{below(levelPath(rules.name), paintKeyOf(storey))};
    if (storey >= rules.storeys.count && !painted.empty())
        return problems.push_back(
            warning("paint_beyond_level", place,
                    fmt::format("There is hand paint for storey {}, which the level does not have.", storey),
                    "Raise storeys.count, or remove the paint.") +
            removal(place.path, "Remove the paint"));
    if (!rules.isSized || (painted.endX() <= rules.size.width && painted.endY() <= rules.size.height)) return;
    const Size whole = Rect::at({}, rules.size).united(painted).size();
    problems.push_back(
        warning("paint_beyond_level", place,
                fmt::format("Some hand paint lies beyond the {} matrix, where it shows nothing.", toText(rules.size)),
                fmt::format("Raise size to {}, or clear the hand paint.", toText(whole))) +
        changeTo(levelPath(rules.name) / "size", toJson(whole)));
}

void checkKeyRoom(const LevelRules& rules, const RoomRule& rule, Problems& problems) {
    if (!rule.locked || rule.keyIn.empty() || (rules.ruleAskingFor(rule.keyIn) && rule.keyIn != rule.kind)) return;
    const std::set<std::string> kinds = rules.roomKinds();
    problems.push_back(error("no_room_for_key", {roomRulePath(rules.name, rule.kind) / "key_in"},
                             rule.keyIn == rule.kind
                                 ? "A key cannot lie in the kind of room that it opens."
                                 : fmt::format("The level asks for no room of kind {}.", excerpt(rule.keyIn)),
                             didYouMean(rule.keyIn, {kinds.begin(), kinds.end()}) + "Name another kind that it has."));
}

void checkShares(const LevelRules& rules, Problems& problems) {
    const AnomalyRules& anomalies = rules.anomalies;
    if (anomalies.painter > Painter::Blobs &&
        anomalies.spaceShare.millionths + anomalies.timeShare.millionths > Chance::kCertain)
        problems.push_back(error("shares_too_large", {below(levelPath(rules.name), "anomalies.time_share")},
                                 "Space and Time together are more than the whole matrix.",
                                 "Lower one of the two shares."));
}

void checkFactions(const Project& project, const LevelRules& rules, Problems& problems) {
    const JsonPath path = below(levelPath(rules.name), "enemies.factions");
    const std::vector<std::string> names = project.namesOf(Referent::Faction);
    for (const std::string& name : rules.factions)
        if (std::ranges::count(names, name) == 0)
            problems.push_back(error("unknown_name", {path}, fmt::format("There is no faction \"{}\".", name),
                                     didYouMean(name, names) + "Name one that the project has."));
    if (rules.enemyCount.most > 0 && factionsFor(project.factions, rules.factions).empty())
        problems.push_back(error("no_weight", {path}, "No faction of this level has a weight above 0.",
                                 "Raise a weight, or allow another faction."));
}

void checkStealth(const LevelRules& rules, Problems& problems) {
    const StealthRules& stealth = rules.stealth;
    if (stealth.on && rules.enemyCount.most == 0)
        problems.push_back(warning("no_patrols", {below(levelPath(rules.name), "enemies.count")},
                                   "Stealth is on, but with no enemies there are no patrols.", "Raise enemies.count."));
    if (stealth.on && stealth.traps > stealth.trapSpots.least)
        problems.push_back(
            error("too_few_trap_spots", {below(levelPath(rules.name), "stealth.traps")},
                  fmt::format("At difficulty {} there are {}, and a seed may have only {}.", rules.difficulty,
                              counted(stealth.traps, "trap"), counted(stealth.trapSpots.least, "trap spot")),
                  "Raise stealth.trap_spots, or lower stealth.traps."));
}

}  // namespace

int mostEnemyPoints(std::span<const RoomForm> forms) {
    int most = 0;
    for (const RoomForm& form : forms) {
        const auto painted = std::ranges::count_if(form.drawing.objects, &TemplateObject::isEnemyPoint);
        // Blocks may bring any number.
        const int inBlocks = form.furnishing ? form.drawing.tiles.size().area() : 0;
        most = std::max(most, static_cast<int>(painted) + form.scatteredEnemyPoints.most + inBlocks);
    }
    return most;
}

Problems checkHeight(const LevelRules& rules, int height, const JsonPath& path, const std::string& what) {
    if (height >= rules.doorHeight) return {};
    return {error("lower_than_doors", {path},
                  fmt::format("{} is {} m high, and doors are {} m.", what, metres(height), metres(rules.doorHeight)),
                  "Raise it, or lower door_height.") +
            changeTo(path, plainNumber(metres(rules.doorHeight)))};
}

Problems checkRules(const Project& project, const LevelRules& rules) {
    Problems problems;
    for (const RoomRule& rule : rules.rooms) {
        checkKind(project, rules, rule, problems);
        checkKeyRoom(rules, rule, problems);
        checkRequired(project, rule, roomRulePath(rules.name, rule.kind), problems);
    }
    append(problems, checkHeight(rules, rules.wallHeight, levelPath(rules.name) / "wall_height", "The wall"));
    append(problems, checkStoreyRules(rules));
    for (int storey = 0; storey < std::ssize(rules.anomalies.maps); ++storey) checkHandPaint(rules, storey, problems);
    checkShares(rules, problems);
    checkFactions(project, rules, problems);
    checkStealth(rules, problems);
    append(problems, checkIdleRules(project, rules));
    return problems;
}

Problems checkEnemySupply(const PreparedRules& prepared) {
    int64_t points = 0;
    for (const PinnedRoom& pinned : prepared.pins)
        points += std::ranges::count_if(pinned.form->drawing.objects, &TemplateObject::isEnemyPoint);
    for (const KindSupply& supply : prepared.supplies) {
        int64_t richest = 0;
        for (const Candidate& candidate : supply.candidates) {
            if (candidate.required) points += mostEnemyPoints(*candidate.forms);
            if (candidate.room->weight > 0) richest = std::max<int64_t>(richest, mostEnemyPoints(*candidate.forms));
        }
        points += richest * (supply.count().most - supply.requiredCount());
    }
    return prepared.rules->traits.takesRoomRules ? checkEnemyCount(*prepared.rules, points) : Problems();
}

Problems checkEnemyCount(const LevelRules& rules, int64_t points) {
    if (points >= rules.enemyCount.least) return {};
    return {error("too_few_enemy_points", {below(levelPath(rules.name), "enemies.count")},
                  fmt::format("The rule asks for at least {}, and the rooms can have at most {}.",
                              rules.enemyCount.least, counted(points, "enemy point")),
                  "Paint more enemy points, ask for more rooms that have them, or lower enemies.count.")};
}

std::vector<RoomForm> checkedFormsOf(const RoomTemplate& room, PreparedRules& prepared) {
    const Project& project = *prepared.project;
    std::vector<RoomForm> forms = formsOf(room, project.catalog);
    if (forms.front().furnishing) appendNew(prepared.problems, checkBlocksOf(project, room.theme));
    Problems faults = checkRoom(room, forms.front(), project.catalog);
    if (room.height)
        append(faults,
               checkHeight(*prepared.rules, *room.height, templatePath(room.name) / "height", "Template " + room.name));
    append(prepared.problems, faults);
    if (hasErrors(faults)) forms.clear();
    return forms;
}

}  // namespace oddfloor
