#pragma once

#include "widgets/canvas/subject.h"
#include "widgets/document/workspace.h"

namespace oddfloor {

/// A page of the rooms that the workspace's recipe gives, one of them chosen.
class RecipeSubject : public Subject {
public:
    explicit RecipeSubject(Workspace& workspace) : workspace_(workspace) {}

    /// Draws the examples again.
    void update();

    Rect bounds() const override { return bounds_; }
    void draw(Sheet& sheet, std::optional<Point> hoveredTile) const override;
    QString describe(Point tile) const override;
    QString caption() const override;
    bool select(Point tile) override;

private:
    struct Example {
        Seed seed;
        Rect tiles;
        Shapes shapes;
        int mostDoors;
    };

    const Example* exampleAt(Point tile) const;

    Workspace& workspace_;
    std::vector<Example> examples_;
    Rect bounds_;
};

}  // namespace oddfloor
