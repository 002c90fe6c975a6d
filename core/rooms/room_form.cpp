#include "core/rooms/room_form.h"

#include <climits>
#include <map>

#include "core/rooms/blocks.h"
#include "core/rooms/box_room.h"
#include "core/rooms/drawer_room.h"
#include "core/rooms/stretching.h"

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

/// What a form's two numbers may be.
std::pair<Range, Range> baysOf(const RoomTemplate& room) {
    const auto repeatsOf = [&](const std::vector<int>& marks) {
        return Range{0, marks.empty() ? 0 : room.stretching.most};
    };
    if (!room.recipe) return {repeatsOf(room.stretching.columns), repeatsOf(room.stretching.rows)};
    return room.recipe == Recipe::DrawerRoom ? std::pair{room.drawerRoom.m, room.drawerRoom.k}
                                             : std::pair{room.width, room.depth};
}

Drawing drawingOf(const RoomTemplate& room, Point bays, const Catalog& catalog) {
    if (!room.recipe) return stretched(room.drawing, room.stretching, bays, catalog);
    return room.recipe == Recipe::DrawerRoom ? drawDrawerRoom(room.drawerRoom, bays.x, bays.y)
                                             : drawBoxRoom(*room.recipe, {bays.x, bays.y});
}

void settleFacings(Drawing& drawing, const Catalog& catalog) {
    for (TemplateObject& object : drawing.objects) object.facing = facingOf(object, drawing.tiles, catalog);
}

}  // namespace

RoomForm makeForm(Drawing drawing, const Catalog& catalog, Range scatteredEnemyPoints) {
    settleFacings(drawing, catalog);
    FloorPlan plan = planFloor(drawing, catalog);
    DoorSlots slots = findDoorSlots(drawing, plan);
    const Point middle = middleOf(plan.open);
    const bool hasDecks = std::ranges::any_of(
        drawing.objects, [&](const TemplateObject& object) { return isDeckRole(roleOf(object, catalog)); });
    return {std::move(drawing), scatteredEnemyPoints, std::move(plan), std::move(slots), middle, {}, {}, hasDecks};
}

RoomForm builtForm(Drawing drawing, Furnishing furnishing, bool hasEnemyPoint) {
    return {std::move(drawing), hasEnemyPoint ? Range{1, 2} : Range{}, {}, {}, {}, {}, std::move(furnishing)};
}

RoomForm withBlocks(const RoomForm& form, const Catalog& catalog, StreamKey key) {
    Drawing drawing = form.drawing;
    settleFacings(drawing, catalog);
    placeBlocks(drawing, *form.furnishing, catalog, key / "blocks");
    FloorPlan plan = planFloor(drawing, catalog);
    const Point middle = middleOf(plan.open);
    return {std::move(drawing), form.scatteredEnemyPoints, std::move(plan), {}, middle, form.bays};
}

RoomForm formOf(const RoomTemplate& room, const Catalog& catalog, Point bays) {
    const auto [across, deep] = baysOf(room);
    bays = {std::clamp(bays.x, across.least, across.most), std::clamp(bays.y, deep.least, deep.most)};
    RoomForm form = makeForm(drawingOf(room, bays, catalog), catalog, room.recipe ? room.enemyPoints : Range{});
    form.bays = bays;
    if (room.furnishing.blocks && room.furnishing.share > Chance{}) form.furnishing = room.furnishing;
    return form;
}

std::vector<RoomForm> formsOf(const RoomTemplate& room, const Catalog& catalog) {
    const auto [across, deep] = baysOf(room);
    std::vector<RoomForm> forms;
    for (int x = across.least; x <= across.most; ++x)
        for (int y = deep.least; y <= deep.most; ++y) forms.push_back(formOf(room, catalog, {x, y}));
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

Drawing settledDrawing(const RoomForm& form, const Catalog& catalog, StreamKey key) {
    return {form.drawing.tiles,
            form.furnishing ? drawObjects(withBlocks(form, catalog, key), key) : drawObjects(form, key)};
}

Drawing exampleOf(const RoomTemplate& room, const Catalog& catalog, Seed seed) {
    const StreamKey key = StreamKey(seed) / "example";
    const auto [across, deep] = baysOf(room);
    return settledDrawing(formOf(room, catalog, {Random(key / "m").in(across), Random(key / "k").in(deep)}), catalog,
                          key);
}

}  // namespace oddfloor
