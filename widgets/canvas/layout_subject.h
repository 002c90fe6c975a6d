#pragma once

#include "core/rooms/layout_plan.h"
#include "widgets/canvas/subject.h"
#include "widgets/canvas/toolbox.h"
#include "widgets/document/workspace.h"

namespace oddfloor {

/// The workspace's layout, painted in cells, with its sockets named and its faults marked.
class LayoutSubject : public Subject {
public:
    LayoutSubject(Workspace& workspace, Toolbox& toolbox) : workspace_(workspace), toolbox_(toolbox) {}

    /// Reads the layout again.
    void update();

    Rect bounds() const override { return tilesOf(paintable()); }
    void draw(Sheet& sheet, std::optional<Point> hoveredTile) const override;
    QString describe(Point tile) const override;
    QString caption() const override;
    /// Adds a room of the shape of the socket there, and opens it.
    void activate(Point tile) override;
    int tilesPerUnit() const override { return kTilesPerCell; }
    Rect paintable() const override { return cells_.bounds(); }
    int valueAt(Point cell) const override { return cells_[cell]; }
    void pick(Point cell) override;
    JsonPath entry() const override { return workspace_.templatePath(); }
    void apply(const Stroke& stroke, Json& document) const override;
    QString name() const override;

private:
    const Socket* socketAt(Point tile) const;

    Workspace& workspace_;
    Toolbox& toolbox_;
    Grid<char> cells_;
    /// Where they were painted.
    std::vector<Socket> sockets_;
    Problems faults_;
};

}  // namespace oddfloor
