#include "core/generate/methods/flow/ports.h"

#include <algorithm>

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
    std::vector<const Door*> doors;
    Point cell = first;
    Dir side = Dir::South;
    do {
        const auto door = std::ranges::find_if(
            alignment.doors, [&](const Door& one) { return one.facing == side && one.outsideCell() == cell + side; });
        const auto clashes = [&](const Door* other) {
            return touch(other->outsideCell(), cell + side) || doorsTouch(*other, *door);
        };
        if (door != alignment.doors.end() && std::ranges::none_of(doors, clashes)) doors.push_back(&*door);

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

TemplateOptions optionsOf(const RoomTemplate& room, std::vector<RoomForm> forms) {
    TemplateOptions options{&room, std::make_shared<std::vector<RoomForm>>(std::move(forms)), {}};
    for (const CellPlacement& placement : allowedPlacements(room, *options.forms)) {
        const std::vector<const Door*> doors = doorsRound(*placement.alignment);
        if (doors.empty()) continue;
        RoomOption& option = options.all.emplace_back(RoomOption{placement, placement.takenCells(), doors, {}});
        if (mirrors(placement.transform)) std::ranges::reverse(option.doors);
        for (const Door* door : option.doors)
            option.ports.push_back(
                {placement.toLevel(*door).outsideCell(), transformed(door->facing, placement.transform)});
    }
    std::ranges::stable_sort(options.all, std::greater{}, [](const RoomOption& option) { return option.doors.size(); });
    return options;
}

}  // namespace oddfloor
