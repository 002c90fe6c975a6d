#include "core/generate/populate/quests.h"

#include <fmt/format.h>
#include <map>

#include "core/base/text.h"
#include "core/generate/populate/free_tiles.h"

namespace oddfloor {
namespace {

/// The room of that id, or else one of that kind: the one that has had fewest objectives. The exit makes a room an end.
std::optional<OnStorey<const Room>> roomFor(const Level& level, const std::string& name,
                                            std::map<const Room*, int>& uses, StreamKey key) {
    const std::string& exitRoom = firstOf(level, &Storey::markers, MarkerKind::Exit, &Marker::kind).value()->room;
    const auto isOfKind = [&](const Room& room) {
        return room.kind == name || (name == kEndKind && room.id == exitRoom);
    };
    const auto best = std::ranges::min(everyOf(level, &Storey::rooms), {}, [&](const auto& room) {
        return std::tuple{room->id != name, !isOfKind(*room), uses[room.item], (key / room->id).value()};
    });
    ++uses[best.item];
    return best->id == name || isOfKind(*best) ? std::optional(best) : std::nullopt;
}

std::string remedyForStep(const Level& level, const std::string& name) {
    std::vector<std::string> names;
    for (const auto& room : everyOf(level, &Storey::rooms)) names.insert(names.end(), {room->id, room->kind});
    return didYouMean(name, names) + "Name a node, or a kind of room that every seed has.";
}

/// Null if the room has no free floor.
Marker* objectiveIn(Level& level, OnStorey<const Room> room, FreeTiles& freeTiles, StreamKey key) {
    Storey& storey = level.storeys[room.storey];
    const auto painted = std::ranges::find_if(storey.markers, [&](const Marker& marker) {
        return marker.kind == MarkerKind::Objective && marker.room == room->id && marker.text(kQuestProperty).empty();
    });
    if (painted != storey.markers.end()) return &*painted;
    const std::vector<Point> tiles = freeTiles.in(room.storey, *room);
    if (tiles.empty()) return nullptr;
    const Point tile = Random(key).pick(tiles);
    freeTiles.take(room.storey, tile);
    return &storey.markers.emplace_back(Marker{{}, MarkerKind::Objective, room->id, {tile}});
}

}  // namespace

void markRoles(Level& level, const LevelRules& rules) {
    if (std::ranges::none_of(level.catalog.objects, [](const auto& entry) { return isMarkerRole(entry.second.role); }))
        return;
    for (const auto& [number, found] : everyOf(level, &Storey::objects)) {
        const Object& object = *found;
        const ObjectKind& kind = level.kindOf(object);
        if (!isMarkerRole(kind.role)) continue;
        Marker& marker = level.storeys[number].markers.emplace_back(
            Marker{object.id + "_marker", *valueNamed<MarkerKind>(nameOf(kind.role)), object.room, object.at,
                   object.facing, kind.properties});
        if (marker.kind != MarkerKind::Boss) continue;
        marker.properties["stages"] = 1.0 * rules.bossStages;
        marker.properties["difficulty"] = 1.0 * rules.difficulty;
    }
}

Result<void> placeQuests(Level& level, const LevelIndex& index, const Project& project, const LevelRules& rules,
                         StreamKey key) {
    if (rules.quests.empty()) return {};
    FreeTiles freeTiles(index);
    std::map<const Room*, int> uses;
    for (const Quest& quest : project.quests) {
        if (std::ranges::count(rules.quests, quest.name) == 0) continue;
        for (int step = 1; const std::string& name : quest.rooms) {
            const auto room = roomFor(level, name, uses, key / quest.name / step);
            Marker* objective = room ? objectiveIn(level, *room, freeTiles, key / quest.name / step) : nullptr;
            if (!objective)
                return failure(
                    "quest_step_unplaced", {levelPath(rules.name) / "quests"},
                    fmt::format("Step {} of quest {} lies in \"{}\", and {}.", step, quest.name, name,
                                room ? "the player can reach no free floor there" : "the level has no such room"),
                    room ? "Leave more of its floor clear." : remedyForStep(level, name));
            objective->id = fmt::format("{}/objective_{}", quest.name, step);
            objective->properties.insert(quest.properties.begin(), quest.properties.end());
            objective->properties[kQuestProperty] = quest.name;
            objective->properties[kStepProperty] = 1.0 * step++;
        }
    }
    return {};
}

}  // namespace oddfloor
