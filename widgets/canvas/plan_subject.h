#pragma once

#include "widgets/canvas/plan_strokes.h"
#include "widgets/canvas/subject.h"
#include "widgets/canvas/toolbox.h"
#include "widgets/document/preview.h"

namespace oddfloor {

/// The plan of the previewed level. It is painted in tiles, cells or squares, as the ink requires.
class PlanSubject : public Subject {
public:
    PlanSubject(Workspace& workspace, const Preview& preview, Toolbox& toolbox)
        : workspace_(workspace), preview_(preview), toolbox_(toolbox) {}

    Rect bounds() const override;
    void draw(Sheet& sheet, std::optional<Point> hoveredTile) const override;
    QString describe(Point tile) const override;
    /// The legend.
    QString caption() const override;
    bool select(Point tile) override;
    /// Opens the template of the room there.
    void activate(Point tile) override;
    void drop(const std::string& templateName, Point tile) override;

    int tilesPerUnit() const override;
    int brushSize() const override;
    Rect paintable() const override;
    int valueAt(Point point) const override;
    void pick(Point point) override;
    void begin(Point point) override;
    JsonPath entry() const override { return workspace_.levelPath(); }
    void apply(const Stroke& stroke, Json& document) const override;
    std::vector<Displaced> displacedBy(const Stroke& stroke) const override;
    QString name() const override { return "the plan"; }

private:
    template <class T>
    bool paints() const {
        return toolbox_->tool != Tool::Select && std::holds_alternative<T>(toolbox_->planInk);
    }
    int storey() const { return workspace_.storey(); }
    Rect matrix() const;
    Paint handPaintAt(Point cell) const;
    /// The hand paint, or else what the painter left.
    Paint paintAt(Point cell) const;
    std::string roomIdAt(Point tile) const;

    Workspace& workspace_;
    const Preview& preview_;
    Toolbox& toolbox_;
    StrokeTarget target_;
    std::shared_ptr<const ShownLevel> beforeStroke_;
};

}  // namespace oddfloor
