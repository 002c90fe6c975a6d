#include "core/rooms/room_form.h"

#include <climits>
#include <map>

#include "core/rooms/drawer_room.h"

namespace oddfloor {
namespace {

Point middleOf(const Mask& open) {
    const Rect extent = open.extent();
    const Point doubledCentre{extent.x + extent.endX() - 1, extent.y + extent.endY() - 1};
    Point best;
    int bestDistance = INT_MAX;
    for (const Point tile : extent) {
        const Point offset = tile * 2 - doubledCentre;
        const int distance = offset.x * offset.x + offset.y * offset.y;
        if (open[tile] && distance < bestDistance) std::tie(best, bestDistance) = std::pair{tile, distance};
    }
    return best;
}

void scatterEnemyPoints(const RoomForm& form, StreamKey key, std::vector<TemplateObject>& objects) {
    if (form.scatteredEnemyPoints.most == 0) return;
    // Not along the walls, where a door may open.
    std::vector<Point> candidates;
    for (const Point tile : form.drawing.tiles.bounds().grown(-2))
        if (form.plan.isOpen(tile) || (form.plan.furnished[tile] && form.plan.bordersOpen(tile)))
            candidates.push_back(tile);
    Random random(key);
    const int count = std::min(random.in(form.scatteredEnemyPoints), static_cast<int>(candidates.size()));
    for (int i = 0; i < count; ++i) {
        std::swap(candidates[i], candidates[random.in({i, static_cast<int>(candidates.size()) - 1})]);
        objects.push_back({kEnemyPoint, candidates[i], random.pick(kDirs)});
    }
}

}  // namespace

RoomForm makeForm(Drawing drawing, const Catalog& catalog, Range scatteredEnemyPoints) {
    for (TemplateObject& object : drawing.objects) object.facing = facingOf(object, drawing.tiles, catalog);
    FloorPlan plan = planFloor(drawing, catalog);
    DoorSlots slots = findDoorSlots(drawing.tiles, plan);
    const Point middle = middleOf(plan.open);
    return {std::move(drawing), scatteredEnemyPoints, std::move(plan), std::move(slots), middle};
}

RoomForm formOf(const RoomTemplate& room, const Catalog& catalog, Point bays) {
    if (!room.recipe) return makeForm(room.drawing, catalog);
    const DrawerRoomParameters& recipe = room.drawerRoom;
    bays = {std::clamp(bays.x, recipe.m.least, recipe.m.most), std::clamp(bays.y, recipe.k.least, recipe.k.most)};
    RoomForm form = makeForm(drawDrawerRoom(recipe, bays.x, bays.y), catalog, recipe.enemyPoints);
    form.bays = bays;
    return form;
}

std::vector<RoomForm> formsOf(const RoomTemplate& room, const Catalog& catalog) {
    if (!room.recipe) return {formOf(room, catalog, {})};
    std::vector<RoomForm> forms;
    for (int m = room.drawerRoom.m.least; m <= room.drawerRoom.m.most; ++m)
        for (int k = room.drawerRoom.k.least; k <= room.drawerRoom.k.most; ++k)
            forms.push_back(formOf(room, catalog, {m, k}));
    return forms;
}

std::vector<TemplateObject> drawObjects(const RoomForm& form, StreamKey key) {
    std::map<std::string_view, std::vector<const TemplateObject*>> spots;
    for (const TemplateObject& object : form.drawing.objects)
        if (!object.spot.empty()) spots[object.spot].push_back(&object);

    std::vector<TemplateObject> drawn;
    for (const TemplateObject& object : form.drawing.objects) {
        if (!object.spot.empty() && Random(key / "spot" / object.spot).pick(spots[object.spot]) != &object) continue;
        if (object.chance == kAlways || (key / object.kind / object.at).chance(object.chance))
            drawn.push_back({object.kind, object.at, object.facing});
    }
    scatterEnemyPoints(form, key / "enemy points", drawn);
    return drawn;
}

Drawing exampleOf(const RoomTemplate& room, const Catalog& catalog, Seed seed) {
    const StreamKey key = StreamKey(seed) / "example";
    const RoomForm form =
        formOf(room, catalog, {Random(key / "m").in(room.drawerRoom.m), Random(key / "k").in(room.drawerRoom.k)});
    return {form.drawing.tiles, drawObjects(form, key)};
}

}  // namespace oddfloor
