#pragma once

#include <memory>

#include "core/rooms/placement.h"
#include "core/rules/project.h"

namespace oddfloor {

/// A pin, worked out against its template as that is now.
struct PinnedRoom {
    const Pin* pin = nullptr;
    const RoomTemplate* room = nullptr;
    /// Its objects are settled: none has a chance or a spot.
    std::shared_ptr<const RoomForm> form{};
    CellPlacement placement{};
    /// Those of the pin's doors that the form offers, as its alignment has them.
    std::vector<Door> doors{};
    std::vector<Point> lostDoors{};
};

/// The template with the pin's size and its objects settled, before the pin's own edits.
Drawing uneditedDrawing(const RoomTemplate& room, const Pin& pin, const Catalog& catalog);
Drawing editedDrawing(const RoomTemplate& room, const Pin& pin, const Catalog& catalog);
/// Empty if the template is gone, or nothing is left of the room. `pin` must outlive the result.
std::optional<PinnedRoom> resolvePin(const Project& project, const Pin& pin);

/// The pin that would hold a generated room as it is. `doors` are in the level's tiles.
Pin pinOf(const std::string& id, const std::string& templateName, const Placement& placement,
          std::span<const Door> doors, Seed seed);
/// The rule's pins, and the templates that it requires and no pin has.
int roomsBoundBy(const Project& project, const LevelRules& rules, const RoomRule& rule);
std::vector<const Pin*> pinsOfKind(const Project& project, const LevelRules& rules, std::string_view kind);

}  // namespace oddfloor
