#pragma once

#include "core/base/json_fwd.h"
#include "core/edit/displaced.h"
#include "widgets/canvas/sheet.h"
#include "widgets/canvas/stroke.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

inline QString removalMessage(const std::vector<Displaced>& gone) {
    return tr("Removed %1. Ctrl+Z takes that back.").arg(qs(toText(gone)));
}

/// What a canvas shows and paints on. Points are in its own units, unless they are called tiles.
class Subject {
public:
    Subject() = default;
    Subject(const Subject&) = delete;
    Subject& operator=(const Subject&) = delete;
    virtual ~Subject() = default;

    /// The tiles to fit in view.
    virtual Rect bounds() const = 0;
    virtual void draw(Sheet& sheet, std::optional<Point> hoveredTile) const = 0;
    /// Over that, while a stroke lasts.
    virtual void drawStroke(Sheet& /*sheet*/, const Stroke& /*stroke*/) const {}
    virtual QString describe(Point tile) const = 0;
    /// A few lines of rich text to stand under the canvas.
    virtual QString caption() const = 0;
    /// Returns whether there is something at the tile that a drag would move.
    virtual bool select(Point /*tile*/) { return false; }
    virtual void activate(Point /*tile*/) {}

    /// A template was dragged here from the project panel.
    virtual void drop(const std::string& /*templateName*/, Point /*tile*/) {}

    virtual int brushSize() const { return 1; }
    virtual int tilesPerUnit() const { return 1; }
    virtual Rect paintable() const { return {}; }
    /// Equal for points that a fill treats alike.
    virtual int valueAt(Point /*point*/) const { return 0; }
    virtual void pick(Point /*point*/) {}
    /// Whether it has a use for the marquee, and for a right-drag, which takes up what it spans.
    virtual bool hasStamps() const { return false; }
    virtual void pickArea(Rect /*points*/) {}
    /// A stroke is about to start here.
    virtual void begin(Point /*point*/) {}
    /// Where the template or level is that a stroke changes.
    virtual JsonPath entry() const { return {}; }
    /// `document` is as it was before the stroke began.
    virtual void apply(const Stroke& /*stroke*/, Json& /*document*/) const {}
    /// The objects that would go if the stroke ended now, other than by the eraser. It may be one that has not begun.
    virtual std::vector<Displaced> displacedBy(const Stroke& /*stroke*/) const { return {}; }

    /// The stroke is over, and is in the document.
    virtual void end(const Stroke& /*stroke*/) {}
    /// What an undo step says was painted.
    virtual QString name() const { return {}; }
};

}  // namespace oddfloor
