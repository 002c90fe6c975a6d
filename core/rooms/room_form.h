#pragma once

#include "core/base/random.h"
#include "core/rooms/door_slots.h"

namespace oddfloor {

/// One shape that a template can take, worked out once for all seeds. A painted template has one; a recipe has one
/// for each size.
struct RoomForm {
    /// Every object has its facing.
    Drawing drawing;
    /// Enemy points to add to the drawing's own, anywhere.
    Range scatteredEnemyPoints;
    FloorPlan plan;
    DoorSlots slots;
    /// The open tile nearest the middle, where the room's markers stand.
    Point middle;
    /// A recipe's m and k.
    Point bays{};
};

RoomForm makeForm(Drawing drawing, const Catalog& catalog, Range scatteredEnemyPoints = {});
/// `bays` counts only for a recipe, and is brought within its ranges.
RoomForm formOf(const RoomTemplate& room, const Catalog& catalog, Point bays);
std::vector<RoomForm> formsOf(const RoomTemplate& room, const Catalog& catalog);

/// The stream that a room's objects are drawn from.
inline StreamKey furnitureKey(Seed seed, std::string_view room) {
    return StreamKey(seed) / "furniture" / room;
}

/// Settles chances, spots and scattered enemy points. Each object has a stream of its own below `key`, so changing
/// one changes no other.
std::vector<TemplateObject> drawObjects(const RoomForm& form, StreamKey key);

/// One room that a recipe could give, as a painted template.
Drawing exampleOf(const RoomTemplate& room, const Catalog& catalog, Seed seed);

}  // namespace oddfloor
