#include "widgets/panels/problems_panel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

#include "core/base/fixes.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

ProblemsPanel::ProblemsPanel(Workspace& workspace, const Preview& preview)
    : workspace_(workspace), list_(new QListWidget), fixes_(new QWidget), idleCheck_(workspace.document(), preview) {
    list_->setObjectName("problems");
    list_->setFrameShape(QFrame::NoFrame);
    list_->setWordWrap(true);
    list_->setSpacing(1);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QListView::ScrollPerPixel);
    list_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* buttons = new QVBoxLayout(fixes_);
    buttons->setContentsMargins({});
    buttons->setSpacing(2);
    buttons->setAlignment(Qt::AlignTop);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(list_, 1);
    layout->addWidget(fixes_);
    const auto reveal = [this] {
        if (current()) workspace_.reveal(Place(current()->place));
    };
    connect(list_, &QListWidget::itemClicked, this, reveal);
    connect(list_, &QListWidget::itemActivated, this, reveal);
    connect(list_, &QListWidget::currentRowChanged, this, &ProblemsPanel::offerFixes);
    // A fix is for the project as it was checked.
    connect(&preview, &Preview::started, this, [this] { fixes_->setEnabled(false); });
    connect(&preview, &Preview::updated, this, [this, &preview] {
        gather(preview);
        fixes_->setEnabled(true);
    });
    connect(&idleCheck_, &IdleCheck::updated, this, [this, &preview] { gather(preview); });
    display({});
}

void ProblemsPanel::gather(const Preview& preview) {
    Problems all = preview.problems();
    appendNew(all, idleCheck_.problems());
    std::ranges::stable_sort(all, std::greater{}, &Problem::severity);
    if (all != problems_) display(all);
}

void ProblemsPanel::display(const Problems& problems) {
    list_->clear();
    problems_ = problems;
    for (const Problem& problem : problems_) {
        const QString place = qs(toText(problem.place));
        list_->addItem(new QListWidgetItem(icon(qs(nameOf(problem.severity))),
                                           (place.isEmpty() ? "" : place + ":  ") + sentencesOf(problem)));
    }
    if (problems_.empty())
        (new QListWidgetItem(tr("No problems."), list_))->setFlags(Qt::NoItemFlags);
    else
        list_->setCurrentRow(0);
    offerFixes();
}

const Problem* ProblemsPanel::current() const {
    const int row = list_->currentRow();
    return row >= 0 && row < std::ssize(problems_) ? &problems_[row] : nullptr;
}

void ProblemsPanel::offerFixes() {
    for (QToolButton* old : fixes_->findChildren<QToolButton*>()) {
        old->hide();
        old->deleteLater();
    }
    std::vector<Fix> fixes = current() ? current()->fixes : std::vector<Fix>();
    // No form has a field for what was misread, so this is the way to be rid of it.
    if (const Problem* problem = current(); problem && fixes.empty() && problem->severity == Severity::Error &&
                                            std::ranges::count(workspace_.project().problems, *problem) > 0 &&
                                            problem->place.path.size() > 1 && !problem->place.tile &&
                                            !problem->place.cell)
        fixes = {removal(problem->place.path)};
    for (const Fix& fix : fixes) {
        auto* button = new QToolButton;
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        button->setDefaultAction(makeAction(button, {"fix", asCaption(qs(fix.title))}, [this, fix] {
            workspace_.document().edit(qs(fix.title), [&](Json& document) { applyFix(document, fix); });
        }));
        button->setObjectName("fix");
        fixes_->layout()->addWidget(button);
    }
    fixes_->setVisible(!fixes.empty());
}

void ProblemsPanel::contextMenuEvent(QContextMenuEvent* event) {
    if (!current()) return;
    QMenu menu;
    menu.addAction(tr("&Copy"), [text = qs(toText(*current()))] { QApplication::clipboard()->setText(text); });
    menu.exec(event->globalPos());
}

}  // namespace oddfloor
