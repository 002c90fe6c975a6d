#include "widgets/canvas/canvas_pane.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>

#include "core/base/fixes.h"
#include "core/edit/methods/starters.h"
#include "core/edit/painting.h"
#include "core/generate/seams/fit_seams.h"
#include "core/level/seams.h"
#include "widgets/canvas/stage_bar.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_glue.h"
#include "widgets/graph/graph_view.h"

namespace oddfloor {
namespace {

QWidget* makeSeamButtons(Workspace& workspace, const Preview& preview) {
    auto* row = new QWidget;
    auto* painter = new QPushButton(tr("Let a Painter Add Space"));
    auto* brush = new QPushButton(tr("Paint Space Where They Fit"));
    painter->setObjectName("choose_painter");
    brush->setObjectName("paint_seams");
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QPushButton* button : {painter, brush}) {
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(button);
    }
    row->hide();
    QObject::connect(&preview, &Preview::updated, row, [=, &workspace, &preview] {
        row->setVisible(!preview.wouldFit().empty());
        painter->setVisible(workspace.level() && workspace.level()->anomalies.painter == Painter::None);
    });
    QObject::connect(painter, &QPushButton::clicked, row, [&] {
        workspace.document().edit(tr("choose a painter"),
                                  [&](Json& document) { applyFix(document, painterFix(*workspace.level())); });
    });
    QObject::connect(brush, &QPushButton::clicked, row, [&] {
        std::vector<Point> cells;
        for (const Seam& seam : preview.wouldFit()) std::ranges::copy(cellsOf(seam), std::back_inserter(cells));
        workspace.document().edit(tr("paint Space for seams"), [&](Json& document) {
            paintAnomalyMap(document, workspace.nameIn(Section::Levels), 0, cells, Paint::Space);
        });
    });
    return row;
}

QPushButton* makeStarterButton(Workspace& workspace, const Preview& preview) {
    auto* button = new QPushButton(tr("Add Plain Rooms That Fit This Method"));
    button->setObjectName("add_starters");
    button->setToolTip(asTooltip(tr(
        "Adds bare templates to paint over, and the rules for them. Rules for kinds that fit no square are removed.")));
    button->hide();
    QObject::connect(&preview, &Preview::updated, button, [button, &workspace, &preview] {
        button->setVisible(preview.isRefused() && workspace.level() &&
                           lacksStarters(workspace.document().json(), *workspace.level()));
    });
    QObject::connect(button, &QPushButton::clicked, button, [&] {
        workspace.document().edit(tr("add plain rooms"),
                                  [&](Json& document) { addStarters(document, workspace.nameIn(Section::Levels)); });
    });
    return button;
}

}  // namespace

CanvasPane::CanvasPane(Workspace& workspace, Preview& preview, Toolbox& toolbox, QWidget* parent)
    : QTabWidget(parent),
      workspace_(workspace),
      preview_(preview),
      plan_(workspace, preview, toolbox),
      template_(workspace, toolbox),
      recipe_(workspace),
      layout_(workspace, toolbox),
      pages_{addPage(Section::Levels, toolbox, plan_), addPage(Section::Templates, toolbox, template_)},
      failure_(makeLabel("banner")) {
    failure_->setStyleSheet("background: #7a2a30; color: white; padding: 6px");
    failure_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    failure_->hide();
    auto* planLayout = static_cast<QBoxLayout*>(widget(static_cast<int>(Section::Levels))->layout());
    auto* views = new QSplitter(Qt::Vertical);
    views->addWidget(new GraphView(workspace, preview));
    views->addWidget(pageOf(Section::Levels).canvas);
    views->setChildrenCollapsible(false);

    planLayout->insertWidget(0, new StageBar(workspace, preview));
    planLayout->insertWidget(1, views, 1);
    // Under the canvas, so that the plan does not jump under a drag when it appears.
    planLayout->insertWidget(2, failure_);
    planLayout->insertWidget(3, makeSeamButtons(workspace, preview));
    planLayout->insertWidget(4, makeStarterButton(workspace, preview));
    pageOf(Section::Levels).canvas->setAcceptDrops(true);
    setDocumentMode(true);
    setElideMode(Qt::ElideRight);
    connect(this, &QTabWidget::currentChanged, this, [this](int index) {
        const auto section = static_cast<Section>(index);
        workspace_.open(section, std::string(workspace_.nameIn(section)));
    });
    connect(&workspace, &Workspace::changed, this, &CanvasPane::showWorkspace);
    connect(&workspace, &Workspace::previewed, this, [this] {
        if (workspace_.section() == Section::Levels) return canvas().refresh();
        showWorkspace();
    });
    connect(&workspace, &Workspace::opened, this, [this](Section section) { pageOf(section).canvas->fit(); });
    connect(&workspace, &Workspace::revealed, this, [this](const Place& place) {
        if (place.tile) canvas().pointAt(Rect::at(*place.tile));
        if (place.cell) canvas().pointAt(tilesOf(Rect::at(*place.cell, place.cells)));
    });
    connect(&preview, &Preview::updated, this, &CanvasPane::showPlan);
    showWorkspace();
}

CanvasPane::Page CanvasPane::addPage(Section section, const Toolbox& toolbox, Subject& subject) {
    auto* page = new QWidget;
    const Page parts{new Canvas(workspace_.document(), toolbox), new QLabel};
    parts.canvas->setObjectName(section == Section::Levels ? "plan_canvas" : "template_canvas");
    parts.canvas->setSubject(subject);
    connect(parts.canvas, &Canvas::displaced, &workspace_, &Workspace::announced);
    parts.caption->setObjectName(section == Section::Levels ? "legend" : "template_caption");
    parts.caption->setTextFormat(Qt::RichText);
    parts.caption->setStyleSheet(
        QString("background: %1; color: %2").arg(qs(toText(kMatrixInk)), qs(toText(kLabelInk))));
    parts.caption->setWordWrap(true);
    parts.caption->setMargin(6);
    parts.caption->setAlignment(Qt::AlignTop);
    parts.caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // Room for three lines, so that the canvas does not jump under the brush as the text changes.
    parts.caption->setMinimumHeight(3 * fontMetrics().lineSpacing() + 14);
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(parts.canvas, 1);
    layout->addWidget(parts.caption);
    addTab(page, icon(section == Section::Levels ? "level" : "template"), {});
    return parts;
}

void CanvasPane::showPlan() {
    const Page& page = pageOf(Section::Levels);
    page.caption->setText(plan_.caption());
    page.canvas->refresh();
    const auto& failure = preview_.failure();
    failure_->setVisible(failure.has_value());
    if (!failure) return;
    if (preview_.isWhole()) return failure_->setText(sentencesOf(*failure));
    QString showing;
    if (preview_.shown())
        showing = preview_.isStale() ? tr(" This is the plan from before.") : tr(" This is the last attempt.");
    const JsonPath& path = failure->place.path;
    const QString lead = path.size() > 1 && path[0] == nameOf(Section::Templates)
                             ? tr("No level, because of template %1: ").arg(qs(path[1]))
                             : tr("No level: ");
    failure_->setText(lead + sentencesOf(*failure) + showing);
}

Subject& CanvasPane::updateSubject() {
    const auto updated = [](auto& subject) -> Subject& {
        subject.update();
        return subject;
    };
    const RoomTemplate* room = workspace_.roomTemplate();
    if (room && room->type == TemplateType::Layout) return updated(layout_);
    return room && room->recipe ? updated(recipe_) : updated(template_);
}

void CanvasPane::showWorkspace() {
    Subject& subject = updateSubject();
    const Page& page = pageOf(Section::Templates);
    page.canvas->setSubject(subject);
    page.canvas->refresh();
    page.caption->setText(subject.caption());
    pageOf(Section::Levels).canvas->refresh();
    if (std::exchange(legendStorey_, workspace_.storey()) != workspace_.storey())
        pageOf(Section::Levels).caption->setText(plan_.caption());
    setTabText(static_cast<int>(Section::Levels),
               tr("Plan: %1").arg(asCaption(qs(workspace_.nameIn(Section::Levels)))));
    const RoomTemplate* room = workspace_.roomTemplate();
    setTabText(static_cast<int>(Section::Templates),
               tr("%1: %2").arg(room && !room->isRoom() ? titleOf(nameOf(room->type)) : tr("Template"),
                                asCaption(qs(workspace_.nameIn(Section::Templates)))));
    setCurrentIndex(static_cast<int>(workspace_.section()));
}

}  // namespace oddfloor
