#pragma once

#include "core/edit/kept/hand_edits.h"
#include "widgets/canvas/ink.h"
#include "widgets/canvas/stroke.h"

namespace oddfloor {

/// What a stroke on the plan took hold of when it began.
struct StrokeTarget {
    std::shared_ptr<const Project> project{};
    const LevelRules* level = nullptr;
    /// The selected room, and its pin unless it is part of the entrance or of a kept level.
    std::string room{};
    std::optional<Pin> pin{};
    int squareSide = 0;
    /// The door that the plan had under the pointer.
    std::optional<Door> door{};
    int storey = 0;
    /// That of the level on show.
    std::vector<Rect> outline{};
    /// The level on show when the stroke began, if there was one.
    std::shared_ptr<const Level> shown{};
};

/// Moving or painting a generated room pins it; dragging the entrance moves the anchor. Needs no window.
void applyToPlan(const Stroke& stroke, const Ink& ink, const StrokeTarget& target, Json& document);

}  // namespace oddfloor
