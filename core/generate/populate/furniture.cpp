#include "core/generate/populate/furniture.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/generate/populate/enemies.h"
#include "core/nav/route.h"

namespace oddfloor {
namespace {

Point farthestFromMiddle(const RoomForm& form) {
    Point farthest = form.middle;
    for (const Point tile : form.plan.open.bounds())
        if (form.plan.isOpen(tile) && manhattan(tile, form.middle) > manhattan(farthest, form.middle)) farthest = tile;
    return farthest;
}

void addMarkers(Draft& draft, int storey, const Room& room, const DraftRoom& origin) {
    const RoomForm& form = *origin.placement.form;
    std::vector<Marker>& markers = draft.level.storeys[storey].markers;
    markers.push_back({room.id + "/room", MarkerKind::Room, room.id, {origin.placement.toLevel(form.middle)}});
    const auto add = [&](MarkerKind kind, Point tile) {
        markers.push_back({freeId(draft.level, &Storey::markers, std::string(nameOf(kind))),
                           kind,
                           room.id,
                           {origin.placement.toLevel(tile)},
                           origin.doors.empty() ? Dir::North : origin.doors.front().facing});
    };
    const bool isStart = room.id == draft.startRoom;
    if (isStart) add(MarkerKind::Start, form.middle);
    if (draft.exitRoom.empty() ? room.kind == kEndKind : room.id == draft.exitRoom)
        add(MarkerKind::Exit, isStart ? farthestFromMiddle(form) : form.middle);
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

std::vector<TemplateObject> furnishRoom(Draft& draft, int storey, size_t index, const Catalog& catalog) {
    Level& level = draft.level;
    const std::string& id = level.storeys[storey].rooms[index].id;
    Placement& placement = draft.storeys[storey].draftRooms[index].placement;
    const StreamKey key = furnitureKey(draft.furnitureSeedOf(id), id);
    if (placement.form->furnishing)
        placement.form = &draft.forms.emplace_back(withBlocks(*placement.form, catalog, key));
    std::vector<TemplateObject> objects = drawObjects(*placement.form, key);
    for (const TemplateObject& object : objects) {
        if (object.isEnemyPoint()) continue;
        level.catalog.objects.try_emplace(object.kind, catalog.objects.at(object.kind));
        level.storeys[storey].objects.push_back(objectInRoom(id, placement, object, catalog));
    }
    return objects;
}

EnemyPoints furnishRooms(Draft& draft, const Catalog& catalog) {
    Level& level = draft.level;
    const auto useTheme = [&](const std::string& name) {
        level.catalog.themes.try_emplace(name, catalog.themes.at(name));
    };
    useTheme(level.corridorTheme);
    EnemyPoints enemyPoints(level.storeys.size());
    for (int storey = 0; storey < level.storeyCount(); ++storey) {
        for (size_t i = 0; const Room& room : level.storeys[storey].rooms) {
            const DraftRoom& origin = draft.storeys[storey].draftRooms[i];
            const std::vector<TemplateObject> objects = furnishRoom(draft, storey, i++, catalog);
            useTheme(room.theme);
            addMarkers(draft, storey, room, origin);
            findEnemyPoints(room.id, origin, objects, catalog, enemyPoints[storey]);
        }
    }
    // No enemy waits on the very tile where the player starts.
    const Location start = *locationOf(level, MarkerKind::Start);
    std::erase_if(enemyPoints[start.storey], [&](const Marker& point) { return point.at == start.spot; });
    return enemyPoints;
}

}  // namespace oddfloor
