#include "core/rooms/room_alone.h"

#include "core/base/json.h"
#include "core/rooms/floor_plan.h"

namespace oddfloor {

Level levelAround(const Drawing& drawing, const RoomTemplate& room, const Catalog& catalog, const LevelRules* heights) {
    const int height = room.height.value_or(heights ? heights->wallHeight : kUsualWallHeight);
    Level level{.corridorHeight = height,
                .doorHeight = std::min(heights ? heights->doorHeight : kUsualDoorHeight, height),
                .catalog = catalog};
    if (drawing.tiles.extent().empty()) return level;
    Storey& storey = level.storeys.front();
    storey.rooms.push_back({.id = room.name,
                            .templateName = room.name,
                            .theme = room.theme,
                            .height = height,
                            .tiles = drawing.tiles.reframed(drawing.tiles.extent()),
                            .sky = room.sky});
    for (const TemplateObject& object : drawing.objects) {
        if (!standsOnFloor(tilesOf(object, drawing.tiles, catalog), drawing.tiles)) continue;
        const Dir facing = facingOf(object, drawing.tiles, catalog);
        if (object.isEnemyPoint())
            storey.markers.push_back({.kind = MarkerKind::Enemy, .at = {object.at}, .facing = facing});
        else if (catalog.objects.contains(object.kind))
            storey.objects.push_back(
                {std::to_string(storey.objects.size()), object.kind, room.name, {object.at}, facing});
    }
    return level;
}

}  // namespace oddfloor
