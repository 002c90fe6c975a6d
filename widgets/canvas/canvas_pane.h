#pragma once

#include <QTabWidget>

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/layout_subject.h"
#include "widgets/canvas/plan_subject.h"
#include "widgets/canvas/recipe_subject.h"
#include "widgets/canvas/template_subject.h"

class QLabel;

namespace oddfloor {

/// A tab for the level's plan and one for the template, each a canvas with its caption.
class CanvasPane : public QTabWidget {
    Q_OBJECT

public:
    CanvasPane(Workspace& workspace, Preview& preview, Toolbox& toolbox, QWidget* parent = nullptr);

    Canvas& canvas() const { return *pageOf(workspace_.section()).canvas; }

private:
    struct Page {
        Canvas* canvas;
        QLabel* caption;
    };

    Page addPage(Section section, const Toolbox& toolbox, Subject& subject);
    const Page& pageOf(Section section) const { return pages_.at(static_cast<size_t>(section)); }
    /// The one for the workspace's template, brought up to date.
    Subject& updateSubject();
    void showPlan();
    void showWorkspace();

    Workspace& workspace_;
    const Preview& preview_;
    PlanSubject plan_;
    TemplateSubject template_;
    RecipeSubject recipe_;
    LayoutSubject layout_;
    std::array<Page, 2> pages_;
    QLabel* failure_;
    int legendStorey_ = 0;
};

}  // namespace oddfloor
