#include "widgets/panels/problems_panel.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QMenu>

#include "core/base/json.h"
#include "core/edit/fixes.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

ProblemsPanel::ProblemsPanel(Workspace& workspace, const Preview& preview) : workspace_(workspace) {
    setObjectName("problems");
    setFrameShape(QFrame::NoFrame);
    setWordWrap(true);
    setSpacing(1);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setMinimumHeight(2 * fontMetrics().lineSpacing());
    const auto reveal = [this](const QListWidgetItem* item) {
        if (const Problem* problem = problemOf(item)) workspace_.reveal(problem->place);
    };
    connect(this, &QListWidget::itemClicked, this, reveal);
    connect(this, &QListWidget::itemActivated, this, reveal);
    connect(&preview, &Preview::updated, this, [this, &preview] {
        if (preview.problems() != problems_) display(preview.problems());
    });
    display({});
}

void ProblemsPanel::display(const Problems& problems) {
    problems_ = problems;
    clear();
    for (const Problem& problem : problems_) {
        const QString place = qs(toText(problem.place));
        addItem(new QListWidgetItem(icon(qs(nameOf(problem.severity))),
                                    (place.isEmpty() ? "" : place + ":  ") + sentencesOf(problem)));
    }
    if (problems_.empty()) (new QListWidgetItem(tr("No problems."), this))->setFlags(Qt::NoItemFlags);
}

const Problem* ProblemsPanel::problemOf(const QListWidgetItem* item) const {
    return item && !problems_.empty() ? &problems_.at(row(item)) : nullptr;
}

void ProblemsPanel::contextMenuEvent(QContextMenuEvent* event) {
    const Problem* found = problemOf(itemAt(event->pos()));
    if (!found) return;
    const Problem problem = *found;
    QMenu menu;
    for (const Fix& fix : problem.fixes)
        menu.addAction(asCaption(qs(fix.title)), [&] {
            workspace_.document().edit(tr("fix"), [&](Json& document) { applyFix(document, fix); });
        });
    menu.addAction(tr("&Copy"), [&] { QApplication::clipboard()->setText(qs(toText(problem))); });
    // No form has a field for an unknown key, so this is the way to be rid of one.
    const Problems& misread = workspace_.project().problems;
    if (std::ranges::count(misread, problem) > 0 && !problem.place.path.empty() && !problem.place.tile &&
        !problem.place.cell)
        menu.addAction(tr("&Remove \"%1\" from the File").arg(asCaption(qs(problem.place.path.back()))), [&] {
            workspace_.document().edit(tr("remove key"),
                                       [&](Json& document) { eraseAt(document, problem.place.path); });
        });
    menu.exec(event->globalPos());
}

}  // namespace oddfloor
