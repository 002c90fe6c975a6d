#pragma once

#include "core/rooms/room_form.h"
#include "widgets/canvas/subject.h"
#include "widgets/canvas/template_strokes.h"
#include "widgets/canvas/toolbox.h"
#include "widgets/document/workspace.h"

namespace oddfloor {

/// The workspace's painted template, with its faults and door slots marked.
class TemplateSubject : public Subject {
public:
    TemplateSubject(Workspace& workspace, Toolbox& toolbox) : workspace_(workspace), toolbox_(toolbox) {}

    /// Reads the template again.
    void update();

    Rect bounds() const override { return paintable(); }
    void draw(Sheet& sheet, std::optional<Point> hoveredTile) const override;
    void drawStroke(Sheet& sheet, const Stroke& stroke) const override;
    QString describe(Point tile) const override;
    QString caption() const override;
    bool select(Point tile) override;

    Rect paintable() const override { return form_.drawing.tiles.bounds(); }
    int valueAt(Point tile) const override { return static_cast<int>(form_.drawing.tiles[tile]); }
    void pick(Point tile) override;
    bool hasStamps() const override { return true; }
    void pickArea(Rect tiles) override;
    void begin(Point tile) override;
    JsonPath entry() const override { return workspace_.templatePath(); }
    void apply(const Stroke& stroke, Json& document) const override;
    std::vector<Displaced> displacedBy(const Stroke& stroke) const override;
    void end(const Stroke& stroke) override;
    QString name() const override;

private:
    const Catalog& catalog() const { return workspace_.project().catalog; }
    void drawSlots(Sheet& sheet, std::optional<Point> hoveredTile) const;
    void drawInkInHand(Sheet& sheet, Point tile) const;
    void drawMirrors(Sheet& sheet) const;
    void paint(const Stroke& stroke, Drawing& drawing) const;
    /// What is selected once a stroke of the marquee is over.
    Rect selectionAfter(const Stroke& stroke) const;
    /// The dragged tiles, where the stroke has them.
    Floating draggedBy(const Stroke& stroke) const;
    QString lettersOf(Point slot) const;

    Workspace& workspace_;
    Toolbox& toolbox_;
    RoomForm form_{};
    Shapes shapes_;
    Problems faults_;
    std::vector<SlotGroup> groups_;
    /// These hold still during a stroke.
    Drawing beforeStroke_;
    Stretching stretchingBefore_;
    Rect mirroredAbout_;
    std::optional<Floating> dragged_;
};

}  // namespace oddfloor
