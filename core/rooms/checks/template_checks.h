#pragma once

#include "core/rooms/room_form.h"
#include "core/rules/project.h"

// Each check of a painted template gives a problem for every tile at fault.
namespace oddfloor {

struct TemplateUnderCheck {
    const std::string& name;
    const RoomForm& form;
    const Catalog& catalog;

    Place at(Point tile) const { return {.path = templatePath(name), .tile = tile}; }
};

/// Gaps, islands and diagonal joins.
Problems checkOutline(const TemplateUnderCheck& room);
/// Slots that give no door, and windows that cannot be glazed.
Problems checkOpenings(const TemplateUnderCheck& room);
/// Objects off the floor or on each other, and enemy points out of reach.
Problems checkObjects(const TemplateUnderCheck& room);

/// All three, with every tile, for marking on a canvas.
Problems checkDrawing(const TemplateUnderCheck& room);
/// The same for a list: a fault that repeats is given once, with its count. A recipe has no faults.
Problems checkRoom(const RoomTemplate& room, const RoomForm& form, const Catalog& catalog);
/// That for a room, and what there is to say of a block or a layout.
Problems checkTemplate(const RoomTemplate& room, const Catalog& catalog);

}  // namespace oddfloor
