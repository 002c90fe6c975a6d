#include "core/rooms/room_alone.h"

#include "core/base/json.h"
#include "core/rooms/floor_plan.h"

namespace oddfloor {

Level levelAround(const Drawing& drawing, const RoomTemplate& room, const Catalog& catalog, const LevelRules* heights) {
    const LevelRules usual{.wallHeight = kUsualWallHeight, .doorHeight = kUsualDoorHeight};
    const LevelRules& rules = heights ? *heights : usual;
    const int height = room.height.value_or(rules.wallHeight);
    Level level{.corridorHeight = height, .doorHeight = std::min(rules.doorHeight, height), .catalog = catalog};
    if (drawing.tiles.extent().empty()) return level;
    level.rooms.push_back({.id = room.name,
                           .templateName = room.name,
                           .theme = room.theme,
                           .height = height,
                           .tiles = drawing.tiles.reframed(drawing.tiles.extent()),
                           .sky = room.sky});
    for (const TemplateObject& object : drawing.objects) {
        if (!standsOnFloor(tilesOf(object, drawing.tiles, catalog), drawing.tiles)) continue;
        const Dir facing = facingOf(object, drawing.tiles, catalog);
        if (object.isEnemyPoint())
            level.markers.push_back({.kind = MarkerKind::Enemy, .at = {object.at}, .facing = facing});
        else if (catalog.objects.contains(object.kind))
            level.objects.push_back(
                {std::to_string(level.objects.size()), object.kind, room.name, {object.at}, facing});
    }
    return level;
}

}  // namespace oddfloor
