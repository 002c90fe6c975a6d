#include "core/rooms/door_slots.h"

#include <map>

namespace oddfloor {
namespace {

/// The tiles of one door in the drawing, before any shift is chosen.
struct Opening {
    Rect tiles;
    Dir facing;
};

/// Which way a slot faces, if it lies in a straight stretch of outer wall with floor behind it.
std::optional<Dir> slotFacing(Point tile, const Grid<Structure>& tiles, const FloorPlan& plan) {
    if (tiles.valueOr(tile) != Structure::Door) return {};
    for (const Dir dir : kDirs)
        if (plan.exterior[tile + dir] && tiles.valueOr(tile + opposite(dir)) == Structure::Floor &&
            isInWall(tiles, tile, dir))
            return dir;
    return {};
}

/// Notes in `faults`, for every slot tile, why it would be unusable if no alignment took it up.
std::vector<Opening> findOpenings(const Grid<Structure>& tiles, const FloorPlan& plan,
                                  std::map<Point, SlotFault>& faults) {
    std::vector<Opening> openings;
    for (const Point tile : tiles.bounds()) {
        if (tiles[tile] != Structure::Door) continue;
        const auto facing = slotFacing(tile, tiles, plan);
        const auto isClear = [&](Point slot) { return plan.isOpen(slot + opposite(*facing)); };
        if (!facing || !isClear(tile)) {
            faults[tile] = facing ? SlotFault::Blocked : SlotFault::NotInOuterWall;
            continue;
        }
        const Point along = runsNorthSouth(*facing) ? Point{1, 0} : Point{0, 1};
        const auto inRun = [&](Point other) { return slotFacing(other, tiles, plan) == facing; };
        faults.emplace(tile, SlotFault::NoPartner);
        const bool lone = !inRun(tile + along) && !inRun(tile - along);
        if (!lone && !(inRun(tile + along) && isClear(tile + along))) continue;
        openings.push_back({Rect::spanning(tile, lone ? tile : tile + along), *facing});
        for (const Point slot : openings.back().tiles) faults[slot] = SlotFault::NoWayOut;
    }
    return openings;
}

Mask takenCells(const Grid<Structure>& tiles, Rect extent, Point offset) {
    const Point last = cellOf(Point{extent.endX() - 1, extent.endY() - 1} + offset);
    Mask taken(Rect::spanning({}, last));
    for (const Point tile : extent)
        if (tiles[tile] != Structure::Outside) taken[cellOf(tile + offset)] = 1;
    Mask around(taken.bounds().grown(1));
    flood(around, around.bounds().origin(), [&](Point cell) { return !taken.valueOr(cell); });
    for (const Point cell : taken.bounds()) taken[cell] = around[cell] ? 0 : 1;
    return taken;
}

std::optional<Door> lineUp(const Opening& opening, const Alignment& alignment) {
    Door door{.tiles = opening.tiles.moved(alignment.offset), .facing = opening.facing};
    const Point cell = cellOf(door.tiles.origin());
    if (tilesOf(cell).clipped(door.tiles) != door.tiles) return {};
    door.porch = door.outsideCell() == cell;
    if (alignment.cells.valueOr(door.outsideCell())) return {};
    return door;
}

}  // namespace

bool opensAll(std::span<const Door> doors, std::span<const Rect> runs) {
    return std::ranges::all_of(runs, [&](Rect run) {
        return std::ranges::any_of(doors, [&](const Door& door) { return run.contains(door.tiles); });
    });
}

DoorSlots findDoorSlots(const Drawing& drawing, const FloorPlan& plan) {
    const Grid<Structure>& tiles = drawing.tiles;
    DoorSlots slots;
    const Rect extent = tiles.extent();
    if (extent.empty()) return slots;
    std::map<Point, SlotFault> faults;
    const std::vector<Opening> openings = findOpenings(tiles, plan, faults);
    for (size_t i = 0; const Point shift : Rect{0, 0, 2, 2}) {
        Alignment& alignment = slots.alignments.at(i++);
        alignment.offset = shift - extent.origin();
        alignment.cells = takenCells(tiles, extent, alignment.offset);
        for (const Opening& opening : openings) {
            const auto door = lineUp(opening, alignment);
            if (!door) continue;
            alignment.doors.push_back(*door);
            for (const Point slot : opening.tiles) faults.erase(slot);
        }
        for (const SlotMark& mark : drawing.marks)
            if (const Rect run = drawing.slotsAround(mark.at); mark.mustOpen() && !run.empty())
                alignment.required.push_back(run.moved(alignment.offset));
        putLargestSetFirst(alignment);
    }
    slots.unusable.assign(faults.begin(), faults.end());
    return slots;
}

std::vector<SlotGroup> slotGroups(const DoorSlots& slots) {
    std::vector<SlotGroup> groups;
    for (const Alignment& alignment : slots.alignments) {
        SlotGroup group{{}, alignment.mostDoors};
        for (const Door& door : alignment.doors)
            for (const Point tile : door.tiles) group.tiles.insert(tile - alignment.offset);
        const auto holdsIt = [&](const SlotGroup& other) { return std::ranges::includes(other.tiles, group.tiles); };
        if (group.tiles.empty() || std::ranges::any_of(groups, holdsIt)) continue;
        std::erase_if(groups, [&](const SlotGroup& other) { return std::ranges::includes(group.tiles, other.tiles); });
        groups.push_back(std::move(group));
    }
    return groups;
}

bool doorsTouch(const Door& a, const Door& b) {
    const bool cornerBetween =
        runsNorthSouth(a.facing) != runsNorthSouth(b.facing) && !a.inside().clipped(b.inside()).empty();
    return !cornerBetween && !a.passage().grown(1).clipped(b.passage()).empty();
}

// Taking doors in order along each wall gives the most that wall can have.
void putLargestSetFirst(Alignment& alignment) {
    std::vector<Door> together;
    std::vector<Door> others;
    std::ranges::stable_partition(alignment.doors, [&](const Door& door) {
        return std::ranges::any_of(alignment.required, [&](Rect run) { return run.contains(door.tiles); });
    });
    for (const Door& door : alignment.doors) {
        const bool clashes = std::ranges::any_of(together, [&](const Door& open) { return doorsTouch(door, open); });
        (clashes ? others : together).push_back(door);
    }
    alignment.mostDoors = opensAll(together, alignment.required) ? static_cast<int>(together.size()) : 0;
    together.insert(together.end(), others.begin(), others.end());
    alignment.doors = std::move(together);
}

}  // namespace oddfloor
