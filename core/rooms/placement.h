#pragma once

#include "core/rooms/room_form.h"

namespace oddfloor {

/// A form, turned about its tile [0, 0] and put down with that on `at`. Maps the drawing's tiles to the level's.
struct Placement {
    const RoomForm* form = nullptr;
    Transform transform = Transform::Turn0;
    Point at{};

    Point toLevel(Point tile) const { return at + transformed(tile, transform); }
    Rect toLevel(Rect tiles) const { return transformed(tiles, Size{1, 1}, transform).moved(at); }
    Door toDrawing(Door door) const;
    /// The room's tiles with `doors`, which are in level tiles, cut open and every other slot walled up.
    Grid<Structure> build(std::span<const Door> doors) const;
};

/// A form, shifted, turned and put on the grid of cells.
struct CellPlacement {
    const RoomForm* form = nullptr;
    const Alignment* alignment = nullptr;
    Transform transform = Transform::Turn0;
    /// The south-west cell of its box.
    Point cell{};

    Size boxCells() const { return transformed(alignment->cells.size(), transform); }
    Rect box() const { return Rect::at(cell, boxCells()); }
    /// The cells that it takes, counted from `cell`.
    std::vector<Point> takenCells() const;

    Rect toLevel(Rect tiles) const { return boxToLevel(tiles.moved(alignment->offset)); }
    Point toLevel(Point tile) const { return toLevel(Rect::at(tile)).origin(); }
    /// For one of the alignment's doors.
    Door toLevel(Door door) const;
    std::vector<Door> toLevel(std::vector<Door> doors) const;
    Placement inTiles() const { return {form, transform, toLevel(Point{})}; }

private:
    Rect boxToLevel(Rect tiles) const {
        return transformed(tiles, alignment->boxTiles(), transform).moved(cell * kTilesPerCell);
    }
};

/// A placement with some of its alignment's doors.
struct RoomWithDoors {
    CellPlacement placement;
    std::vector<Door> doors;
};

/// Opens the doorway, and builds its porch. The grid must have room for that.
void cutDoor(Grid<Structure>& tiles, const Door& door);

/// The one shift and cell that put the drawing's tile [0, 0] on the level's tile `origin`.
CellPlacement cellPlacementAt(const RoomForm& form, Transform transform, Point origin);

/// Draws a door in each `required` run, and then up to `count` in all, spread over the sides. May give fewer than could
/// be open at once.
std::vector<Door> spreadOverSides(std::span<const Door> offered, int count, Random& random,
                                  std::span<const Rect> required = {});
/// Draws `count` of the alignment's doors, at most its `mostDoors`, spread over the sides.
std::vector<Door> chooseDoors(const Alignment& alignment, int count, Random& random);

/// Each form, shift and allowed turn, at cell [0, 0].
std::vector<CellPlacement> allowedPlacements(const RoomTemplate& room, const std::vector<RoomForm>& forms);

}  // namespace oddfloor
