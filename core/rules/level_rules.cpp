#include "core/rules/level_rules.h"

#include "core/level/storeys.h"

namespace oddfloor {

std::vector<std::string> LevelRules::unaskedKinds() const {
    std::vector<std::string> kinds(traits.unaskedKinds.begin(), traits.unaskedKinds.end());
    if (kinds.empty() && traits.takesRoomRules)
        kinds = entrance == Entrance::Room ? std::vector{kEndKind, kStartKind} : std::vector{kEndKind};
    const bool back = entrance == Entrance::Back;
    if (back) kinds.insert(kinds.end(), kBackEntrance.begin(), kBackEntrance.end());
    if (entrance == Entrance::Front || (back && backRoute != BackRoute::Office))
        kinds.insert(kinds.end(), kFrontEntrance.begin(), kFrontEntrance.end());
    return kinds;
}

JsonPath levelPath(std::string_view name) {
    return JsonPath{"levels"} / name;
}

JsonPath roomRulePath(std::string_view level, std::string_view kind) {
    return levelPath(level) / "rooms" / kind;
}

std::set<std::string> LevelRules::roomKinds() const {
    std::set<std::string> kinds(hallways.themes.begin(), hallways.themes.end());
    for (const RoomRule& rule : rooms) kinds.insert(rule.kind);
    for (const GraphNode& node : graph.nodes)
        if (!node.kind.empty()) kinds.insert(node.kind);
    if (mission.isOn()) {
        kinds.insert({kStartKind, kEndKind});
        kinds.insert(mission.kinds.begin(), mission.kinds.end());
        if (!mission.falseGoal.empty()) kinds.insert(mission.falseGoal);
    }
    if (kept)
        for (const auto& room : everyOf(kept->level, &Storey::rooms))
            if (room->role == RoomRole::Asked) kinds.insert(room->kind);
    return kinds;
}

std::set<std::string> LevelRules::lockNames() const {
    std::set<std::string> names = consumedKeys;
    names.insert(mission.keys.begin(), mission.keys.end());
    for (const GraphNode& node : graph.nodes)
        for (const auto* some : {&node.keys, &node.switches}) names.insert(some->begin(), some->end());
    for (const GraphLink& link : graph.links) names.insert(link.locks.begin(), link.locks.end());
    names.insert(kLockNames.begin(),
                 kLockNames.begin() + std::min<ptrdiff_t>(locks.count.most, std::ssize(kLockNames)));
    return names;
}

std::string kindInRule(const std::string& dotted) {
    constexpr std::string_view kRooms = "rooms.";
    const size_t last = dotted.rfind('.');
    return dotted.starts_with(kRooms) && last > kRooms.size() ? dotted.substr(kRooms.size(), last - kRooms.size()) : "";
}

JsonPath pathOfRule(const std::string& dotted) {
    const std::string kind = kindInRule(dotted);
    return kind.empty() ? below({}, dotted) : JsonPath{"rooms", kind, dotted.substr(dotted.rfind('.') + 1)};
}

JsonPath nodePath(std::string_view level, std::string_view id) {
    return levelPath(level) / "graph" / "nodes" / id;
}

JsonPath linkPath(std::string_view level, size_t index) {
    return levelPath(level) / "graph" / "links" / std::to_string(index);
}

std::string paintKeyOf(int storey) {
    return storey == 0 ? "anomalies.map" : "anomalies.upper_maps." + std::to_string(storey);
}

Range seamCountOf(const AnomalyRules& rules) {
    Range all;
    for (const SeamRule& rule : kSeamRules)
        all = {all.least + (rules.*rule.count).least, all.most + (rules.*rule.count).most};
    return all;
}

}  // namespace oddfloor
