#include <fmt/format.h>

#include "core/base/fixes.h"
#include "core/base/text.h"
#include "core/rooms/checks/template_checks.h"

namespace oddfloor {
namespace {

void checkObstacles(const TemplateUnderCheck& room, Problems& problems) {
    const Drawing& drawing = room.form.drawing;
    Grid<ObjectRole> roles(drawing.tiles.bounds());
    for (const TemplateObject& object : drawing.objects)
        if (const ObjectRole role = roleOf(object, room.catalog); isObstacleRole(role))
            roles.fill(tilesOf(object, drawing.tiles, room.catalog), role);
    for (const Point tile : roles.bounds()) {
        const auto leadsIntoAJump = [&](Dir dir) {
            return roles.valueOr(tile + dir) == ObjectRole::Jump && room.form.plan.isOpen(tile + opposite(dir));
        };
        if (roles[tile] == ObjectRole::Crouch && std::ranges::any_of(kDirs, leadsIntoAJump))
            problems.push_back(warning("crouch_into_jump", room.at(tile),
                                       "Nobody gets from under this straight onto the obstacle behind it.",
                                       "Leave a tile of floor between a crouch and a jump."));
    }
}

bool mayAppearTogether(const TemplateObject& a, const TemplateObject& b) {
    return a.spot.empty() || a.spot != b.spot;
}

}  // namespace

Problems checkObjects(const TemplateUnderCheck& room) {
    const Drawing& drawing = room.form.drawing;
    const FloorPlan& plan = room.form.plan;
    Problems problems;
    std::vector layers(kObjectLayers, Grid<const TemplateObject*>(drawing.tiles.bounds()));
    for (const TemplateObject& object : drawing.objects) {
        if (!object.isEnemyPoint() && !room.catalog.objects.contains(object.kind)) continue;
        const std::string what = object.isEnemyPoint() ? "enemy point" : spaced(object.kind);
        const Fix erase =
            removal(templatePath(room.name) / "objects" / std::to_string(&object - drawing.objects.data()),
                    "Erase the " + what);
        const Rect area = tilesOf(object, drawing.tiles, room.catalog);
        if (!standsOnFloor(area, drawing.tiles)) {
            problems.push_back(error("off_floor", room.at(object.at),
                                     fmt::format("This {} does not stand on floor.", what),
                                     "Move it, erase it, or paint floor under it.") +
                               erase);
            continue;
        }
        for (const Point tile : area) {
            const TemplateObject* other =
                std::exchange(layers.at(static_cast<size_t>(layerOf(object, room.catalog)))[tile], &object);
            if (other && mayAppearTogether(object, *other))
                problems.push_back(error("objects_overlap", room.at(tile),
                                         fmt::format("This {} stands on another object.", what),
                                         "Move one of them, or give both the same spot so that only one appears.") +
                                   erase);
        }
        if (isMarkerRole(roleOf(object, room.catalog)) && !plan.isOpen(object.at))
            problems.push_back(error("object_shut_in", room.at(object.at),
                                     fmt::format("The player cannot count on getting to this {}.", what),
                                     "Put it on free floor, and leave a way to it that is one tile wide."));
        const bool reached = plan.isOpen(object.at) || (plan.furnished[object.at] && plan.bordersOpen(object.at));
        if (object.isEnemyPoint() && !reached)
            problems.push_back(warning("enemy_point_shut_in", room.at(object.at),
                                       "Furniture may shut this enemy point in, so it is not used.",
                                       "Leave a way to it that is one tile wide."));
    }
    checkObstacles(room, problems);
    return problems;
}

}  // namespace oddfloor
