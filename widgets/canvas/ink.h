#pragma once

#include "core/edit/drawing_edits.h"
#include "core/plan/plan.h"
#include "core/rules/project.h"

namespace oddfloor {

/// Lays corridor in a kept level.
struct CorridorInk {
    bool operator==(const CorridorInk&) const = default;
};

/// Drags out a box.
struct BoxInk {
    Recipe recipe;

    bool operator==(const BoxInk&) const = default;
};

/// A cell of a layout.
struct LayoutInk {
    char glyph;

    bool operator==(const LayoutInk&) const = default;
};

/// Marks the columns of a template as repeating, or else its rows.
struct RepeatInk {
    bool columns;

    bool operator==(const RepeatInk&) const = default;
};

/// Places a seam. A drag also places its other end, if it has one.
struct SeamInk {
    SeamKind kind;

    bool operator==(const SeamInk&) const = default;
};

/// What is painted with. An object's or a marker's position is not used, a drawing is a stamp, and a latch is
/// for a door of a kept level.
using Ink = std::variant<Structure, TemplateObject, Paint, Square, CorridorInk, Marker, BoxInk, Latch, LayoutInk,
                         Drawing, OutlineCell, RepeatInk, SeamInk, SlotMark>;

/// For the inks of tiles and objects; the others paint nothing here.
void paintWith(const Ink& ink, bool erasing, Points tiles, Drawing& drawing, const Catalog& catalog);

/// Whatever the facing or the chance.
bool isSameSort(const Ink& a, const Ink& b);
Colour inkOf(Square square);
Colour inkOf(OutlineCell cell);
Colour inkOf(RepeatInk ink);
Colour inkOf(const SlotMark& mark);
Colour inkOf(SeamInk ink);
Colour inkOf(BoxInk ink);
Colour inkOf(LayoutInk ink);
/// On the tile at the origin.
Shapes swatchOf(const Ink& ink, const Catalog& catalog);

}  // namespace oddfloor
