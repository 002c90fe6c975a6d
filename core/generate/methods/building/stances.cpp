#include "core/generate/methods/building/stances.h"

namespace oddfloor {
namespace {

/// In the tiles of the drawing, whether or not they line up with cells.
std::vector<Door> outermostDoorsOf(const RoomForm& form, Dir side) {
    const Rect wall = edgeOf(form.drawing.tiles.extent(), side);
    std::vector<Door> doors;
    for (const Alignment& alignment : form.slots.alignments)
        for (const Door& lined : alignment.doors)
            if (const Door door{.tiles = lined.tiles.moved(alignment.offset * -1), .facing = side, .thin = true};
                lined.facing == side && wall.contains(door.tiles) && std::ranges::count(doors, door) == 0)
                doors.push_back(door);
    // A room has one door to the corridor, so that must be in every slot that is required.
    for (const SlotMark& mark : form.drawing.marks)
        if (mark.mustOpen())
            std::erase_if(doors,
                          [&](const Door& door) { return !form.drawing.slotsAround(mark.at).contains(door.tiles); });
    return doors;
}

Stance stanceOf(const RoomForm& form, Transform turn, std::vector<Door> doors) {
    const Grid<Structure>& tiles = form.drawing.tiles;
    const bool hasWindows = !allOf(edgeOf(tiles.extent(), opposite(doors.front().facing)),
                                   [&](Point tile) { return tiles[tile] != Structure::Window; });
    Placement placement{&form, turn};
    const Rect within = placement.toLevel(tiles.extent().grown(-1));
    placement.at = within.origin() * -1;
    for (Door& door : doors)
        std::tie(door.tiles, door.facing) = std::pair{placement.toLevel(door.tiles), transformed(door.facing, turn)};
    const Row row{within, doors.front().facing};
    return {placement, row.length(), row.depth(), std::move(doors), hasWindows};
}

}  // namespace

Point Stance::originIn(const Row& row, int offset) const {
    const bool corridorIsHigh = row.facing == Dir::North || row.facing == Dir::East;
    return row.part(offset, width).tiles.origin() + step(row.facing) * (corridorIsHigh ? row.depth() - depth : 0);
}

Stances::Stances(std::span<const RoomForm> forms, TransformSet turns) {
    for (const RoomForm& form : forms)
        for (const Dir front : kDirs)
            if (const std::vector<Door> doors = outermostDoorsOf(form, front); !doors.empty())
                for (const Transform turn : kTransforms)
                    if (turns.has(turn))
                        bySide_.at(static_cast<size_t>(transformed(front, turn)))
                            .push_back(stanceOf(form, turn, doors));

    const bool hasWindows = std::ranges::any_of(
        bySide_, [](const std::vector<Stance>& stances) { return std::ranges::any_of(stances, &Stance::hasWindows); });
    for (std::vector<Stance>& stances : bySide_) {
        std::erase_if(stances, [&](const Stance& stance) { return stance.hasWindows != hasWindows; });
        std::ranges::stable_sort(stances, {}, [](const Stance& stance) {
            return std::pair{-stance.depth, stance.width};
        });
    }
}

std::span<const Stance> Stances::bestFor(const Row& row, int length) const {
    const std::span<const Stance> all = facing(row.facing);
    const auto first = std::ranges::find_if(all, [depth = row.depth(), length](const Stance& stance) {
        return stance.depth <= depth && stance.width <= length;
    });
    return {first, std::find_if(first, all.end(), [&](const Stance& stance) {
                return stance.depth != first->depth || stance.width != first->width;
            })};
}

const Stance* Stances::widerThan(const Stance& stance, Dir side) const {
    const std::span<const Stance> all = facing(side);
    for (const Stance& other : all.subspan(&stance - all.data()))
        if (other.depth == stance.depth && other.width > stance.width &&
            other.placement.transform == stance.placement.transform)
            return &other;
    return nullptr;
}

const Stance* Stances::smallest() const {
    const Stance* smallest = nullptr;
    for (const std::vector<Stance>& stances : bySide_)
        for (const Stance& stance : stances)
            if (!smallest || std::pair{stance.depth, stance.width} < std::pair{smallest->depth, smallest->width})
                smallest = &stance;
    return smallest;
}

}  // namespace oddfloor
