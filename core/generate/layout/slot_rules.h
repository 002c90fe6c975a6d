#pragma once

#include "core/generate/layout/method.h"

// What the marks on door slots ask of a layout. Methods steer by them as far as they can, and these hold them to it.
namespace oddfloor {

/// For a method whose doors open onto shared corridors, which have no type.
void wallUpTypedSlots(RoomForm& form);

/// Fails where a required slot has no door, or two doors meet whose types differ. A pinned room is exempt.
Result<void> checkSlotMarks(const Draft& draft, const LevelRules& rules);

/// In each room that has a way in, the other doors then open only from inside.
void barOtherWaysIn(Draft& draft);

}  // namespace oddfloor
