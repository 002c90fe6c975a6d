#include "core/populate/furniture.h"

#include <fmt/format.h>

#include "core/level/route.h"
#include "core/populate/enemies.h"

namespace oddfloor {
namespace {

void addMarkers(Level& level, const Room& room, const Origin& origin, bool isStart) {
    const Spot middle{origin.placement.toLevel(origin.placement.form->middle)};
    level.markers.push_back({room.id + "/room", MarkerKind::Room, room.id, middle});
    if (!isStart && room.kind != kEndKind) return;
    const MarkerKind kind = isStart ? MarkerKind::Start : MarkerKind::Exit;
    level.markers.push_back(
        {std::string(nameOf(kind)), kind, room.id, middle, origin.placement.toLevel(origin.doors.front()).facing});
}

}  // namespace

Object objectInRoom(const std::string& room, const Placement& placement, const TemplateObject& object,
                    const Catalog& catalog) {
    return {.id = fmt::format("{}/{},{}/{}", room, object.at.x, object.at.y, object.kind),
            .kind = object.kind,
            .room = room,
            .at = {placement.toLevel(tilesOf(object, placement.form->drawing.tiles, catalog)).origin()},
            .facing = transformed(*object.facing, placement.transform)};
}

std::vector<TemplateObject> furnishRoom(Draft& draft, size_t index, const Catalog& catalog) {
    Level& level = draft.level;
    const std::string& id = level.rooms[index].id;
    const Placement& placement = draft.origins[index].placement;
    std::vector<TemplateObject> objects = drawObjects(*placement.form, furnitureKey(level.seed, id));
    for (const TemplateObject& object : objects) {
        if (object.isEnemyPoint()) continue;
        level.catalog.objects.try_emplace(object.kind, catalog.objects.at(object.kind));
        level.objects.push_back(objectInRoom(id, placement, object, catalog));
    }
    return objects;
}

std::vector<Marker> furnishRooms(Draft& draft, const Catalog& catalog) {
    Level& level = draft.level;
    const auto useTheme = [&](const std::string& name) {
        level.catalog.themes.try_emplace(name, catalog.themes.at(name));
    };
    useTheme(level.corridorTheme);
    std::vector<Marker> enemyPoints;
    for (size_t i = 0; i < level.rooms.size(); ++i) {
        const Room& room = level.rooms[i];
        const Origin& origin = draft.origins[i];
        const std::vector<TemplateObject> objects = furnishRoom(draft, i, catalog);
        useTheme(room.theme);
        addMarkers(level, room, origin, room.id == draft.startRoom);
        findEnemyPoints(room.id, origin, objects, catalog, enemyPoints);
    }
    // No enemy waits on the very tile where the player starts.
    const Spot start = *spotOf(level, MarkerKind::Start);
    std::erase_if(enemyPoints, [&](const Marker& point) { return point.at == start; });
    return enemyPoints;
}

}  // namespace oddfloor
