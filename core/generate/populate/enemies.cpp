#include "core/generate/populate/enemies.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/generate/populate/counts.h"

namespace oddfloor {
namespace {

const TemplateObject* coverAt(Point tile, std::span<const TemplateObject> objects, const RoomForm& form,
                              const Catalog& catalog) {
    const auto cover = std::ranges::find_if(objects, [&](const TemplateObject& object) {
        return isSolid(object, catalog) && tilesOf(object, form.drawing.tiles, catalog).contains(tile);
    });
    return cover == objects.end() ? nullptr : &*cover;
}

}  // namespace

void enlist(Marker& enemy, const Faction& faction) {
    enemy.properties.insert(faction.properties.begin(), faction.properties.end());
    enemy.properties["faction"] = faction.name;
    enemy.properties[kRangeProperty] = std::string(nameOf(faction.range));
}

void findEnemyPoints(const std::string& room, const DraftRoom& origin, std::span<const TemplateObject> objects,
                     const Catalog& catalog, std::vector<Marker>& points) {
    const Placement& placement = origin.placement;
    const RoomForm& form = *placement.form;
    std::vector<Point> occupied;
    const auto isVacant = [&](Point tile) { return std::ranges::find(occupied, tile) == occupied.end(); };
    const auto add = [&](const TemplateObject& point, Point tile, Dir facing) -> Marker& {
        occupied.push_back(tile);
        return points.emplace_back(Marker{fmt::format("{}/{},{}/enemy", room, point.at.x, point.at.y),
                                          MarkerKind::Enemy,
                                          room,
                                          {placement.toLevel(tile)},
                                          transformed(facing, placement.transform)});
    };

    // Points in the open go first, as they have no other tile to choose.
    std::vector<std::pair<const TemplateObject*, const TemplateObject*>> covered;
    for (const TemplateObject& point : objects) {
        if (!point.isEnemyPoint()) continue;
        const bool furnished = form.plan.furnished[point.at] != 0;
        if (const TemplateObject* cover = furnished ? coverAt(point.at, objects, form, catalog) : nullptr)
            covered.emplace_back(&point, cover);
        else if ((form.plan.isOpen(point.at) || form.plan.bordersOpen(point.at)) && isVacant(point.at))
            add(point, point.at, *point.facing);
    }
    for (const auto& [point, cover] : covered) {
        const auto offsetTo = [&, at = point->at](const Door& door) {
            return placement.toDrawing(door).tiles.origin() - at;
        };
        const Dir front = origin.doors.empty()
                              ? Dir::North
                              : headingOf(offsetTo(std::ranges::min(origin.doors, {}, [&](const Door& door) {
                                    return manhattan(offsetTo(door), {});
                                })));
        for (const Dir side : {opposite(front), turnedLeft(front), turnedRight(front), front}) {
            if (!form.plan.isOpen(point->at + side) || !isVacant(point->at + side)) continue;
            add(*point, point->at + side, opposite(side)).properties[kCoverProperty] = cover->kind;
            break;
        }
    }
}

Result<void> placeEnemies(Level& level, EnemyPoints points, const LevelRules& rules, StreamKey key) {
    const Range wanted = rules.enemyCount;
    std::vector<std::tuple<uint64_t, size_t, size_t>> lots;
    for (size_t storey = 0; storey < points.size(); ++storey)
        for (size_t index = 0; const Marker& point : points[storey])
            lots.emplace_back((key / point.id).value(), storey, index++);
    const std::optional<int> count = drawCount(wanted, lots.size(), key);
    if (!count)
        return failure(
            "too_few_enemy_points", {below(levelPath(rules.name), "enemies.count")},
            fmt::format("The rooms of this seed have {}, and the rule asks for at least {}.",
                        counted(std::ssize(lots), "enemy point"), wanted.least),
            rules.traits.takesRoomRules
                ? "Paint more enemy points, ask for more rooms that have them, or lower enemies.count."
                : "Make more or larger rooms, paint enemy points into furnishing blocks, or lower enemies.count.");

    std::ranges::sort(lots);
    lots.resize(*count);
    for (const auto& [lot, storey, index] : lots)
        level.storeys[storey].markers.push_back(std::move(points[storey][index]));
    return {};
}

}  // namespace oddfloor
