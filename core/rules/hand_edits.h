#pragma once

#include <algorithm>

#include "core/base/problem.h"
#include "core/base/text.h"
#include "core/rules/room_template.h"

namespace oddfloor {

/// An edit may lie beyond the drawing that it changes.
inline constexpr int kLeastEditedTile = -kLargestTemplateSide;
inline constexpr int kMostEditedTile = 2 * kLargestTemplateSide;

struct TileEdit {
    Point at{};
    Structure tile = Structure::Floor;

    bool operator==(const TileEdit&) const = default;
};

/// What the designer changed on a pinned room or a box, in the tiles of its drawing.
struct HandEdits {
    std::vector<TileEdit> tiles{};
    std::vector<TemplateObject> added{};
    /// Matched by kind and tile.
    std::vector<TemplateObject> removed{};

    Drawing appliedTo(Drawing drawing) const;
    /// Takes in what changed from `before` to `after`. `base` is the drawing without any edits.
    void record(const Drawing& base, const Drawing& before, const Drawing& after);
    bool operator==(const HandEdits&) const = default;
};

}  // namespace oddfloor
