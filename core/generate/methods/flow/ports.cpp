#include "core/generate/methods/flow/ports.h"

#include <algorithm>
#include <set>

#include "core/generate/layout/prepared_rules.h"

namespace oddfloor {
namespace {

bool touch(Point a, Point b) {
    return Rect::at(a).grown(1).contains(b);
}

/// Follows the outline of the alignment's cells clockwise, and takes each door whose corridor would touch none before
/// it.
std::vector<const Door*> doorsRound(const Alignment& alignment) {
    Point first = alignment.cells.bounds().origin();
    while (!alignment.cells[first]) first = first + Dir::East;
    std::vector<const Door*> reserved;
    reserved.reserve(alignment.required.size());
    for (const Rect run : alignment.required)
        reserved.push_back(
            &*std::ranges::find_if(alignment.doors, [&](const Door& door) { return run.contains(door.tiles); }));
    std::vector<const Door*> doors;
    Point cell = first;
    Dir side = Dir::South;
    do {
        const auto door = std::ranges::find_if(
            alignment.doors, [&](const Door& one) { return one.facing == side && one.outsideCell() == cell + side; });
        const auto clashes = [&](const Door* other) {
            return other != &*door && (touch(other->outsideCell(), cell + side) || doorsTouch(*other, *door));
        };
        if (door != alignment.doors.end() && std::ranges::none_of(doors, clashes) &&
            std::ranges::none_of(reserved, clashes))
            doors.push_back(&*door);

        const Dir along = turnedRight(side);
        if (!alignment.cells.valueOr(cell + along)) {
            side = along;
        } else if (alignment.cells.valueOr(cell + along + side)) {
            cell = cell + along + side;
            side = turnedLeft(side);
        } else {
            cell = cell + along;
        }
    } while (cell != first || side != Dir::South);
    return doors;
}

}  // namespace

std::span<const RoomOption> TemplateOptions::with(int doors) const {
    return {all.begin(), std::ranges::partition_point(
                             all, [&](const RoomOption& option) { return std::ssize(option.doors) >= doors; })};
}

const SlotMark& RoomOption::markOf(int door) const {
    static const SlotMark kBlank;
    return marks.empty() ? kBlank : marks[door];
}

std::optional<Point> cellToTouch(const Door& door, const RoomOption& option, int entry) {
    const Door own = option.placement.toLevel(*option.doors[entry]);
    if (own.facing != opposite(door.facing) || own.tiles.size() != door.tiles.size()) return {};
    for (const Point goal : {door.tiles.origin(), door.tiles.origin() + door.facing})
        if (const Point shift = goal - own.tiles.origin(); cellOf(shift) * kTilesPerCell == shift) return cellOf(shift);
    return {};
}

TemplateOptions optionsOf(const RoomTemplate& room, std::vector<RoomForm> forms) {
    TemplateOptions options{&room, std::make_shared<std::vector<RoomForm>>(std::move(forms)), {}};
    for (const CellPlacement& placement : allowedPlacements(room, *options.forms)) {
        if (placement.alignment->mostDoors == 0) continue;
        const std::vector<const Door*> doors = doorsRound(*placement.alignment);
        if (doors.empty()) continue;
        RoomOption& option = options.all.emplace_back(RoomOption{placement, placement.takenCells(), doors, {}});
        if (mirrors(placement.transform)) std::ranges::reverse(option.doors);
        for (const Door* door : option.doors)
            option.ports.push_back(
                {placement.toLevel(*door).outsideCell(), transformed(door->facing, placement.transform)});
        const Drawing& drawing = placement.form->drawing;
        std::set<const SlotMark*> seen;
        std::map<std::string_view, int> counts;
        for (const Door* door : option.doors) {
            const SlotMark& mark = drawing.markAt(door->tiles.origin() - placement.alignment->offset);
            int& most = options.types[mark.type];
            most = std::max(most, ++counts[mark.type]);
            // One door of a long run is enough for it.
            if (!drawing.marks.empty())
                option.marks.push_back(seen.insert(&mark).second ? mark : SlotMark{.type = mark.type});
        }
        options.requiredDoors = static_cast<int>(placement.alignment->required.size());
        if (std::ranges::count_if(option.marks, &SlotMark::mustOpen) < options.requiredDoors) options.all.pop_back();
    }
    std::ranges::stable_sort(options.all, std::greater{}, [](const RoomOption& option) { return option.doors.size(); });
    return options;
}

}  // namespace oddfloor
