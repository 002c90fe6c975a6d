#include "core/layout/flow/ports.h"

#include <algorithm>

#include "core/layout/brief.h"

namespace oddfloor {
namespace {

bool touch(Point a, Point b) {
    return Rect::at(a).grown(1).contains(b);
}

/// Follows the outline of the fit's cells clockwise, and takes each door whose corridor would touch none before it.
std::vector<const Door*> doorsRound(const Fit& fit) {
    Point first = fit.cells.bounds().origin();
    while (!fit.cells[first]) first = first + Dir::East;
    std::vector<const Door*> doors;
    Point cell = first;
    Dir side = Dir::South;
    do {
        const auto door = std::ranges::find_if(
            fit.doors, [&](const Door& one) { return one.facing == side && one.outsideCell() == cell + side; });
        const auto clashes = [&](const Door* other) {
            return touch(other->outsideCell(), cell + side) || doorsTouch(*other, *door);
        };
        if (door != fit.doors.end() && std::ranges::none_of(doors, clashes)) doors.push_back(&*door);

        const Dir along = turnedRight(side);
        if (!fit.cells.valueOr(cell + along)) {
            side = along;
        } else if (fit.cells.valueOr(cell + along + side)) {
            cell = cell + along + side;
            side = turnedLeft(side);
        } else {
            cell = cell + along;
        }
    } while (cell != first || side != Dir::South);
    return doors;
}

}  // namespace

std::span<const Berth> Berths::with(int doors) const {
    return {all.begin(),
            std::ranges::partition_point(all, [&](const Berth& berth) { return std::ssize(berth.doors) >= doors; })};
}

Berths berthsOf(const RoomTemplate& room, std::vector<RoomForm> forms) {
    Berths berths{&room, std::make_shared<std::vector<RoomForm>>(std::move(forms)), {}};
    for (const Placement& placement : allowedPlacements(room, *berths.forms)) {
        const std::vector<const Door*> doors = doorsRound(*placement.fit);
        if (doors.empty()) continue;
        Berth& berth = berths.all.emplace_back(Berth{placement, placement.takenCells(), doors, {}});
        if (mirrors(placement.transform)) std::ranges::reverse(berth.doors);
        for (const Door* door : berth.doors)
            berth.ports.push_back(
                {placement.toLevel(*door).outsideCell(), transformed(door->facing, placement.transform)});
    }
    std::ranges::stable_sort(berths.all, std::greater{}, [](const Berth& berth) { return berth.doors.size(); });
    return berths;
}

}  // namespace oddfloor
