#include "core/rooms/checks/template_checks.h"

namespace oddfloor {
namespace {

Problem explain(SlotFault fault, Place place) {
    switch (fault) {
        case SlotFault::NotInOuterWall:
            return warning("slot_not_in_wall", std::move(place),
                           "This door slot is not in an outer wall, so it stays a wall.",
                           "A slot needs the outside in front, floor behind, and wall on both sides.");
        case SlotFault::Blocked:
            return warning("slot_blocked", std::move(place),
                           "No free floor leads from this door slot into the room, so it stays a wall.",
                           "Move the furniture behind it.");
        case SlotFault::NoPartner:
            return warning("slot_partner_blocked", std::move(place),
                           "The slot beside this one is blocked, so it stays a wall too.",
                           "Clear the floor behind its neighbour, or wall the neighbour up to get a one-tile door.");
        case SlotFault::NoWayOut:
            break;
    }
    return warning("slot_without_way_out", std::move(place),
                   "No corridor fits in front of this door slot, so it stays a wall.",
                   "A corridor is 2 tiles wide: move the slot away from the inner corner, or widen the recess.");
}

}  // namespace

Problems checkOpenings(const TemplateUnderCheck& room) {
    Problems problems;
    for (const auto& [tile, fault] : room.form.slots.unusable) problems.push_back(explain(fault, room.at(tile)));
    const Grid<Structure>& tiles = room.form.drawing.tiles;
    for (const Point tile : tiles.bounds())
        if (tiles[tile] == Structure::Window && !windowFacing(tiles, tile))
            problems.push_back(warning("window_not_in_wall", room.at(tile),
                                       "This window is not in a straight wall, so it is built as a wall.",
                                       "A window needs floor on one side and wall to its left and right."));
    return problems;
}

}  // namespace oddfloor
