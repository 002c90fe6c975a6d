#include "core/generate/checks/storey_checks.h"

#include <fmt/format.h>

#include "core/base/fixes.h"
#include "core/base/text.h"

namespace oddfloor {

Problems checkStoreyRules(const LevelRules& rules) {
    const auto [count, stairwells, lifts] = rules.storeys;
    const JsonPath path = levelPath(rules.name) / "storeys";
    Problems problems;
    if (count > 1 && stairwells + lifts == 0 && !rules.traits.takesGraph)
        problems.push_back(error("storeys_apart", {path / "stairwells"}, "Nothing leads from one storey to the next.",
                                 "Ask for a stairwell or a lift.") +
                           changeTo(path / "stairwells", 1));
    if (const int64_t cells = int64_t{count} * rules.size.area(); rules.isSized && cells > kMostCells)
        problems.push_back(error("past_limit", {path / "count"},
                                 fmt::format("{} storeys of {} have {} cells, and a level may have {}.", count,
                                             toText(rules.size), cells, kMostCells),
                                 "Lower storeys.count or size."));

    if (const RoomRule* start = rules.ruleAskingFor(kStartKind);
        start && rules.entrance != Entrance::Room && start->storeys != std::vector{0})
        problems.push_back(error("no_such_storey", {roomRulePath(rules.name, kStartKind) / "storeys"},
                                 "The entrance leads into the start room, which must then lie on the ground.",
                                 "Leave this out, or set entrance.type to room.") +
                           removal(roomRulePath(rules.name, kStartKind) / "storeys"));

    const auto expectStorey = [&](int storey, const JsonPath& named) {
        if (storey < rules.storeys.count) return;
        problems.push_back(
            error("no_such_storey", {named},
                  fmt::format("There is no storey {}: the level has {}, counted from 0.", storey, rules.storeys.count),
                  "Name a lower one, or raise storeys.count.") +
            Fix{fmt::format("Give the level {} storeys", storey + 1), path / "count", std::to_string(storey + 1)});
    };
    for (const RoomRule& rule : rules.rooms)
        expectStorey(rule.storeys.back(), roomRulePath(rules.name, rule.kind) / "storeys");
    for (const Pin& pin : rules.pins) expectStorey(pin.storey, pinPath(rules.name, pin.id) / "storey");
    for (const int storey : rules.anomalies.storeys)
        expectStorey(storey, below(levelPath(rules.name), "anomalies.storeys"));
    for (const SeamPin& pin : rules.seamPins) {
        expectStorey(pin.storey, seamPinPath(rules.name, pin.id) / "storey");
        expectStorey(pin.toStorey.value_or(0), seamPinPath(rules.name, pin.id) / "to_storey");
    }
    for (const RoomBox& box : rules.boxes) expectStorey(box.storey, boxPath(rules.name, box.id) / "storey");
    for (const GraphNode& node : rules.graph.nodes)
        expectStorey(node.storey.value_or(0), nodePath(rules.name, node.id) / "storey");
    return problems;
}

}  // namespace oddfloor
