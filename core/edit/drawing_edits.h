#pragma once

#include <span>

#include "core/rules/room_template.h"

// Painting on a drawing, whether it is a template, a pinned room or a room of a kept level.
namespace oddfloor {

using Points = std::span<const Point>;

/// Grows the drawing to hold the tiles. Objects that lose their floor go.
void paintStructure(Drawing& drawing, Points tiles, Structure structure, const Catalog& catalog);
/// Puts a copy of `object` wherever it stands on floor, in place of any of its layer that were there.
void paintObjects(Drawing& drawing, Points tiles, TemplateObject object, const Catalog& catalog);
/// Returns whether there were any.
bool eraseObjects(Drawing& drawing, Points tiles, const Catalog& catalog);
/// Takes only objects if the first tile has one, and otherwise the tiles themselves.
void erase(Drawing& drawing, Points tiles, const Catalog& catalog);

/// The door that a click on a wall makes: the tile, with the other of its cell if that can be opened too.
/// Empty unless the tile has free floor on one side and the room's outside on the other.
std::optional<Door> doorThrough(const Drawing& drawing, Point tile, Point gridOffset, const Catalog& catalog);

}  // namespace oddfloor
