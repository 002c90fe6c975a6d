#pragma once

#include "core/base/random.h"
#include "core/rooms/door_slots.h"

namespace oddfloor {

/// One shape that a template can take, worked out once for all seeds. A recipe or a template that
/// stretches has one for each size.
struct RoomForm {
    /// Every object has its facing.
    Drawing drawing;
    /// Enemy points to add to the drawing's own, anywhere.
    Range scatteredEnemyPoints;
    FloorPlan plan;
    DoorSlots slots;
    /// The open tile nearest the middle, where the room's markers stand.
    Point middle;
    /// A recipe's m and k or its width and depth, or the repeats of columns and of rows.
    Point bays{};
    /// With this, it is not whole until withBlocks has furnished it.
    std::optional<Furnishing> furnishing{};
    /// Catwalks or their stairs, which need all of its height.
    bool hasDecks = false;
};

RoomForm makeForm(Drawing drawing, const Catalog& catalog, Range scatteredEnemyPoints = {});
/// For a room that a method builds for one seed. It has no door slots worked out, and is yet to be furnished.
RoomForm builtForm(Drawing drawing, Furnishing furnishing, bool hasEnemyPoint);
/// With the furnishing blocks that `key` gives it, and its floor planned round them.
RoomForm withBlocks(const RoomForm& form, const Catalog& catalog, StreamKey key);
/// `bays` is brought within the template's ranges.
RoomForm formOf(const RoomTemplate& room, const Catalog& catalog, Point bays);
std::vector<RoomForm> formsOf(const RoomTemplate& room, const Catalog& catalog);

/// The stream that a room's objects are drawn from.
inline StreamKey furnitureKey(Seed seed, std::string_view room) {
    return StreamKey(seed) / "furniture" / room;
}

/// Settles chances, spots and scattered enemy points. Each object has a stream of its own below `key`, so changing
/// one changes no other.
std::vector<TemplateObject> drawObjects(const RoomForm& form, StreamKey key);

/// Furnished, and with its objects drawn.
Drawing settledDrawing(const RoomForm& form, const Catalog& catalog, StreamKey key);
/// One room that a recipe could give, as a painted template.
Drawing exampleOf(const RoomTemplate& room, const Catalog& catalog, Seed seed);

}  // namespace oddfloor
