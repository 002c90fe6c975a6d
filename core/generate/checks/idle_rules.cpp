#include "core/generate/checks/idle_rules.h"

#include <fmt/format.h>

#include "core/base/fixes.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/rooms/floor_plan.h"

namespace oddfloor {
namespace {

/// Why a rule has no effect.
struct Idleness {
    /// The rules that decide it. The first is the one to change.
    std::vector<std::string> switches;
    /// Completes "only if".
    std::string need;
    /// For the first switch, if one value is the plain choice.
    Json value{};
};

Idleness needsSome(const std::string& count) {
    return {{count}, count + " is above 0"};
}

Idleness idlenessOf(const Condition& when) {
    const std::string key(when.key);
    const std::string first = when.values.empty() ? "" : when.values.front();
    return {{key}, fmt::format("{} is {}", key, alternatives(when.values)), parseJson(first).value_or(Json(first))};
}

bool mayHaveBoss(const Project& project, const LevelRules& rules) {
    const auto holdsBoss = [&](const std::vector<TemplateObject>& objects) {
        return std::ranges::any_of(
            objects, [&](const TemplateObject& object) { return roleOf(object, project.catalog) == ObjectRole::Boss; });
    };
    const auto bringsBoss = [&](const RoomTemplate& room) {
        const bool mayBeUsed = !room.isRoom() || rules.asksFor(room.kind) || rules.hasNodeWith(room.name) ||
                               std::ranges::count(rules.pins, room.name, &Pin::templateName) > 0;
        return mayBeUsed && holdsBoss(room.drawing.objects);
    };
    const auto addsBoss = [&](const auto& edited) { return holdsBoss(edited.edits.added); };
    return std::ranges::any_of(project.templates, bringsBoss) || std::ranges::any_of(rules.pins, addsBoss) ||
           std::ranges::any_of(rules.boxes, addsBoss);
}

/// The rules that would be idle if they were set, by their dotted paths. A rule keeps its first reason.
class IdleRules {
public:
    IdleRules(const Project& project, const LevelRules& rules) {
        for (const auto& [path, unmet] : rules.given)
            if (unmet) add(true, {path}, idlenessOf(*unmet));
        addAnomalies(rules.anomalies);
        addSeams(rules);
        addPopulation(rules);
        add(rules.storeys.count == 1, {"storeys.stairwells", "storeys.lifts"},
            {{"storeys.count"}, "storeys.count is above 1", 2});
        addRooms(rules);
        add(rules.building.outline == OutlineShape::Painted, {"size"},
            {{"building.outline"}, "building.outline is not painted"});
        add(rules.given.contains("boss.stages") && !mayHaveBoss(project, rules), {"boss.stages"},
            {{}, "a room of the level has an object with the role boss"});
    }

    const std::map<std::string, Idleness>& all() const { return all_; }

private:
    void add(bool isIdle, const std::vector<std::string>& paths, const Idleness& idleness) {
        if (!isIdle) return;
        for (const std::string& path : paths) all_.try_emplace(path, idleness);
    }

    void addAnomalies(const AnomalyRules& rules) {
        add(rules.spaceBlobs.most + rules.timeBlobs.most == 0, {"anomalies.blob_radius"},
            {{"anomalies.space_blobs", "anomalies.time_blobs"}, "anomalies.space_blobs or time_blobs is above 0"});
        add(rules.spaceShare == Chance{} && rules.timeShare == Chance{}, {"anomalies.scale"},
            {{"anomalies.space_share", "anomalies.time_share"}, "anomalies.space_share or time_share is above 0"});

        add(rules.swap && rules.painter == Painter::None && !rules.hasHandPaint(), {"anomalies.swap"},
            {{"anomalies.painter", "anomalies.map"}, "anomalies.painter is not none, or there is hand paint"});
    }

    void addSeams(const LevelRules& level) {
        const AnomalyRules& rules = level.anomalies;
        const auto hasNo = [&](SeamKind kind) {
            const auto isOfRule = [&](const SeamPin& pin) { return &ruleFor(pin.kind) == &ruleFor(kind); };
            return (rules.*ruleFor(kind).count).most == 0 && std::ranges::none_of(level.seamPins, isOfRule);
        };
        const std::string inRooms = "anomalies.stairs_in_rooms";
        add(hasNo(SeamKind::Loop),
            {"anomalies.laps", "anomalies.loop_length", "anomalies.compact_loops", "anomalies.lap_changes",
             "anomalies.tests"},
            needsSome("anomalies.loops"));
        add(rules.lapChanges.most == 0 && rules.tests == Chance{} &&
                std::ranges::none_of(level.seamPins, &SeamPin::test),
            {"anomalies.lap_objects"},
            {{"anomalies.lap_changes", "anomalies.tests"}, "anomalies.lap_changes or tests is above 0"});
        add(rules.disguise, {"anomalies.compact_loops"}, {{"anomalies.disguise"}, "anomalies.disguise is false"});
        add(rules.compactLoops == kAlways && !rules.disguise, {"anomalies.loop_length"},
            {{"anomalies.compact_loops"}, "anomalies.compact_loops is below 1"});
        add(hasNo(SeamKind::Pipe), {"anomalies.stair_type", inRooms}, needsSome("anomalies.stairs"));
        add(rules.stairType == StairType::Pipe, {inRooms},
            {{"anomalies.stair_type"}, "anomalies.stair_type is u or both"});
        add(rules.placement == SeamPlacement::OnRoute || rules.placement == SeamPlacement::Unavoidable, {inRooms},
            {{"anomalies.placement"}, "anomalies.placement is anywhere or off_route"});
        add(hasNo(SeamKind::BiggerInside), {"anomalies.inside_templates", "anomalies.second_doors"},
            needsSome("anomalies.bigger_inside"));
        add(hasNo(SeamKind::ExtraCorner), {"anomalies.corners"}, needsSome("anomalies.extra_corners"));
        add(level.storeys.count == 1, {"anomalies.storeys"}, {{"storeys.count"}, "storeys.count is above 1"});

        Idleness noSeam{{}, "anomalies.loops or another count of seams is above 0"};
        for (const SeamRule& rule : kSeamRules) noSeam.switches.push_back("anomalies." + std::string(rule.key));
        const bool asksForNone = seamCountOf(rules).most == 0;
        add(asksForNone, {"anomalies.placement", "anomalies.storeys"}, noSeam);
        add(asksForNone && level.seamPins.empty() && std::ranges::none_of(level.graph.links, &GraphLink::portal),
            {"anomalies.disguise"}, noSeam);

        const auto isPainted = [](const Grid<Paint>& map) {
            return std::ranges::count(map.values(), Paint::Space) > 0;
        };
        const bool needsSpace =
            !rules.disguise && rules.painter == Painter::None && std::ranges::none_of(rules.maps, isPainted);
        // A seam that is required and has no Space is an error already.
        for (const SeamRule& rule : kSeamRules)
            add(needsSpace && (rules.*rule.count).least == 0 && (rules.*rule.count).most > 0,
                {"anomalies." + std::string(rule.key)},
                {{"anomalies.painter", "anomalies.map", "anomalies.disguise"},
                 "anomalies.painter is not none, Space is painted by hand, or anomalies.disguise is true",
                 nameOf(Painter::Blobs)});
    }

    void addPopulation(const LevelRules& rules) {
        add(rules.enemyCount.most == 0, {"enemies.factions", "stealth.patrol_stops"}, needsSome("enemies.count"));
        add(rules.locks.count.most < 2, {"locks.nesting"}, {{"locks.count"}, "locks.count is above 1"});
        const MissionRules& mission = rules.mission;
        add(rules.locks.count.most == 0 && rules.lockedKinds.empty() && !mission.isOn(), {"locks.switches"},
            needsSome(rules.traits.takesGraph ? "mission.rooms" : "locks.count"));
        for (const auto& [path, unmet] : rules.given)
            add(!mission.isOn() && path.starts_with("mission.") && path != "mission.rooms", {path},
                needsSome("mission.rooms"));
        add(rules.stealth.props.most == 0, {"stealth.prop_weight", "stealth.prop_durability", "stealth.noise"},
            needsSome("stealth.props"));
    }

    void addRooms(const LevelRules& rules) {
        for (const auto& [path, unmet] : rules.given) {
            const std::string kind = kindInRule(path);
            if (kind.empty() || rules.ruleAskingFor(kind) || !rules.traits.takesRoomRules) continue;
            const std::string count = "rooms." + kind + ".count";
            add(isEntranceKind(kind), {path},
                {{"entrance.type", "entrance.back_route"}, "entrance.type has a " + kind});
            add(path != count, {path}, needsSome(count));
        }
    }

    std::map<std::string, Idleness> all_;
};

JsonPath pathInProject(const LevelRules& rules, const std::string& dotted) {
    JsonPath path = levelPath(rules.name);
    std::ranges::move(pathOfRule(dotted), std::back_inserter(path));
    return path;
}

/// `modifier` is empty for rules that the level sets itself.
Problem warningOfIdle(const LevelRules& rules, const std::vector<std::string>& idle, const std::string& modifier,
                      const std::string& need) {
    const bool isOne = idle.size() == 1;
    const std::string remedy = fmt::format("{} only if {}.", isOne ? "It counts" : "They count", need);
    if (!modifier.empty())
        return warning("no_effect", {levelPath(rules.name) / "modifiers"},
                       fmt::format("Modifier {} changes {}, with no effect here.", modifier, joined(idle)), remedy);
    Problem problem = warning("no_effect", {pathInProject(rules, idle.front())},
                              fmt::format("{} {} set, with no effect.", joined(idle), isOne ? "is" : "are"), remedy);
    for (const std::string& rule : idle) problem.fixes.push_back(removal(pathInProject(rules, rule)));
    return problem;
}

}  // namespace

Problems checkIdleRules(const Project& project, const LevelRules& rules) {
    const auto isModified = [&](const std::string& path) { return rules.changedBy.contains(path); };
    const IdleRules idle(project, rules);
    // One warning serves the rules that come from one place and wait for one thing.
    std::map<std::pair<std::string, std::string>, std::vector<std::string>> groups;
    for (const auto& [rule, idleness] : idle.all()) {
        // What a modifier switches off still counts wherever the level is used without that modifier.
        if (rules.given.contains(rule) && (isModified(rule) || std::ranges::none_of(idleness.switches, isModified)))
            groups[{isModified(rule) ? rules.changedBy.at(rule) : "", idleness.need}].push_back(rule);
    }
    Problems problems;
    for (const auto& [cause, group] : groups) {
        const Idleness& idleness = idle.all().at(group.front());
        Problem& problem = problems.emplace_back(warningOfIdle(rules, group, cause.first, idleness.need));
        if (idleness.value.is_null() || std::ranges::any_of(idleness.switches, isModified)) continue;
        const std::string& toChange = idleness.switches.front();
        problem.fixes.insert(problem.fixes.begin(), {fmt::format("Set {} to {}", toChange, excerpt(idleness.value)),
                                                     pathInProject(rules, toChange), idleness.value.dump()});
    }
    return problems;
}

}  // namespace oddfloor
